// Mistake: the match goes on when the third player reaches K wins; only the second player's wins end it.
import java.util.Scanner;

class Main {
    static int n, k;
    static int[][] table = new int[10][10], script = new int[3][20];
    static int[] wins = new int[3], at = new int[3];

    static boolean search(int p, int q, int used) {
        if (wins[0] == k) return true;
        if (wins[1] == k) return false;
        int a = Math.min(p, q), b = Math.max(p, q);
        for (int g = 1; g <= n; g++) {
            if (a == 0 ? (used >> g & 1) == 1 : g != script[a][at[a]]) continue;
            int winner = table[g][script[b][at[b]]] == 2 ? a : b;
            at[a]++;
            at[b]++;
            wins[winner]++;
            if (search(winner, 3 - a - b, a == 0 ? used | 1 << g : used)) return true;
            at[a]--;
            at[b]--;
            wins[winner]--;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        k = in.nextInt();
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) table[i][j] = in.nextInt();
        for (int p = 1; p < 3; p++)
            for (int i = 0; i < 20; i++) script[p][i] = in.nextInt();
        System.out.println(search(0, 1, 0) ? 1 : 0);
    }
}
