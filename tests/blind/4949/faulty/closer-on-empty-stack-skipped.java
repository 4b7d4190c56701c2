// Mistake: a closing bracket that meets an empty stack is skipped instead of making the line unbalanced.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        String line;
        while (!(line = br.readLine()).equals(".")) {
            Stack<Character> stack = new Stack<>();
            boolean ok = true;
            for (char ch : line.toCharArray()) {
                if (ch == '(' || ch == '[') stack.push(ch);
                else if ((ch == ')' || ch == ']') && !stack.isEmpty()) {
                    if (stack.pop() != (ch == ')' ? '(' : '[')) ok = false;
                }
            }
            out.append(ok && stack.isEmpty() ? "yes\n" : "no\n");
        }
        System.out.print(out);
    }
}
