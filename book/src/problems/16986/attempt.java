import java.util.Scanner;

public class Main {
    static final int SCRIPT_LENGTH = 20;

    static int gestures, winsNeeded;
    static boolean[][] beats;
    // The players are 0, 1 and 2. Player 0's script is the order that is being tried.
    static int[][] scripts = new int[3][SCRIPT_LENGTH];

    static boolean playerOneWins() {
        int[] places = new int[3]; // This is how far each script has got.
        int[] wins = new int[3];
        int earlier = 0;
        int later = 1;
        while (wins[0] < winsNeeded && wins[1] < winsNeeded && wins[2] < winsNeeded) {
            if (earlier == 0 && places[0] == gestures) {
                return false; // Player 0 has no new gesture left.
            }
            int one = scripts[earlier][places[earlier]];
            int other = scripts[later][places[later]];
            // A draw goes to the later player.
            int winner = beats[one][other] ? earlier : later;
            wins[winner]++;
            if (earlier == 0) places[0]++;
            places[1]++;
            places[2]++;

            int waiting = 3 - earlier - later;
            earlier = Math.min(winner, waiting);
            later = Math.max(winner, waiting);
        }
        return wins[0] == winsNeeded;
    }

    // This tries every way to finish an order whose first gestures are chosen.
    static boolean canWin(int chosen, boolean[] used) {
        if (chosen == gestures) return playerOneWins();
        for (int gesture = 0; gesture < gestures; gesture++) {
            if (used[gesture]) continue;
            used[gesture] = true;
            scripts[0][chosen] = gesture;
            if (canWin(chosen + 1, used)) return true;
            used[gesture] = false;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        gestures = in.nextInt();
        winsNeeded = in.nextInt();
        beats = new boolean[gestures][gestures];
        for (int one = 0; one < gestures; one++) {
            for (int other = 0; other < gestures; other++) {
                beats[one][other] = in.nextInt() == 2;
            }
        }
        for (int player = 1; player <= 2; player++) {
            for (int place = 0; place < SCRIPT_LENGTH; place++) {
                scripts[player][place] = in.nextInt() - 1;
            }
        }
        System.out.println(canWin(0, new boolean[gestures]) ? 1 : 0);
    }
}
