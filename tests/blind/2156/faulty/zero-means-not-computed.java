// Mistake: 0 marks a missing memo entry, so a run of empty glasses at the start takes exponential time.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static int[] a = new int[10001], dp = new int[10001];

    static int best(int i) {
        if (i == 0) return 0;
        if (i == 1) return a[1];
        if (i == 2) return a[1] + a[2];
        if (dp[i] == 0) dp[i] = Math.max(Math.max(best(i - 3) + a[i - 1], best(i - 2)) + a[i], best(i - 1));
        return dp[i];
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        for (int i = 1; i <= n; i++) a[i] = nextInt();
        System.out.println(best(n));
    }
}
