import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), k = nextInt();
        final int INF = 100001;
        int[] dp = new int[k + 1];
        Arrays.fill(dp, INF);
        dp[0] = 0;
        for (int i = 0; i < n; i++) {
            int coin = nextInt();
            for (int j = coin; j <= k; j++) dp[j] = Math.min(dp[j], dp[j - coin] + 1);
        }
        System.out.println(dp[k] == INF ? -1 : dp[k]);
    }
}
