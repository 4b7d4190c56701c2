// Mistake: two Integer objects are compared with !=, which only works up to 127.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), next = 1;
        Stack<Integer> stack = new Stack<>();
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < n; i++) {
            Integer x = nextInt();
            while (next <= x) {
                stack.push(next++);
                out.append("+\n");
            }
            if (stack.pop() != x) {
                System.out.println("NO");
                return;
            }
            out.append("-\n");
        }
        System.out.print(out);
    }
}
