import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int towerCount = Integer.parseInt(reader.readLine());
        StringTokenizer words = new StringTokenizer(reader.readLine());
        int[] heights = new int[towerCount];
        for (int tower = 0; tower < towerCount; tower++) {
            heights[tower] = Integer.parseInt(words.nextToken());
        }

        StringBuilder receivers = new StringBuilder();
        for (int tower = 0; tower < towerCount; tower++) {
            int receiver = 0;
            for (int other = tower - 1; other >= 0; other--) {
                if (heights[other] >= heights[tower]) {
                    receiver = other + 1;
                    break;
                }
            }
            receivers.append(receiver).append(' ');
        }
        System.out.println(receivers);
    }
}
