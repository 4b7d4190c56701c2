import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String s = br.readLine(), bomb = br.readLine();
        int m = bomb.length(), size = 0;
        char[] stack = new char[s.length()];
        for (int i = 0; i < s.length(); i++) {
            stack[size++] = s.charAt(i);
            if (size < m) continue;
            int j = 1;
            while (j <= m && stack[size - j] == bomb.charAt(m - j)) j++;
            if (j > m) size -= m;
        }
        System.out.println(size == 0 ? "FRULA" : new String(stack, 0, size));
    }
}
