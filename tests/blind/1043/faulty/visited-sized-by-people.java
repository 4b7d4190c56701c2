// Mistake: the array that marks parties is sized by the number of people, which can be smaller.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), k = sc.nextInt();
        boolean[] knows = new boolean[n + 1], truthful = new boolean[n + 1];
        Queue<Integer> q = new LinkedList<>();
        for (int i = 0; i < k; i++) {
            int x = sc.nextInt();
            knows[x] = true;
            q.add(x);
        }
        List<List<Integer>> parties = new ArrayList<>();
        for (int i = 0; i < m; i++) {
            List<Integer> party = new ArrayList<>();
            for (int size = sc.nextInt(); size > 0; size--) party.add(sc.nextInt());
            parties.add(party);
        }
        int answer = m;
        while (!q.isEmpty()) {
            int x = q.poll();
            for (int i = 0; i < m; i++) {
                if (!parties.get(i).contains(x) || truthful[i]) continue;
                truthful[i] = true;
                answer--;
                for (int y : parties.get(i))
                    if (!knows[y]) {
                        knows[y] = true;
                        q.add(y);
                    }
            }
        }
        System.out.println(answer);
    }
}
