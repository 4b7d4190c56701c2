// Mistake: the 1 is appended as text and parsed as an int, which throws above 2^31.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int a = sc.nextInt(), b = sc.nextInt();
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {a, 1});
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (cur[0] == b) {
                System.out.println(cur[1]);
                return;
            }
            int doubled = cur[0] * 2, appended = Integer.parseInt(cur[0] + "1");
            if (doubled <= b) q.add(new int[] {doubled, cur[1] + 1});
            if (appended <= b) q.add(new int[] {appended, cur[1] + 1});
        }
        System.out.println(-1);
    }
}
