import java.util.*;

public class Main {
    static final int NO_ROUTE = Integer.MAX_VALUE;
    static final int[][] SIX_AROUND = {
        {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1},
    };

    static boolean isInside(int layer, int row, int col) {
        return 0 <= layer && layer < 5 && 0 <= row && row < 5 && 0 <= col && col < 5;
    }

    // This lists every way to finish an order whose first plates are chosen.
    static List<List<Integer>> orders(List<Integer> chosen) {
        if (chosen.size() == 5) return List.of(chosen);
        List<List<Integer>> found = new ArrayList<>();
        for (int plate = 0; plate < 5; plate++) {
            if (chosen.contains(plate)) continue;
            List<Integer> longer = new ArrayList<>(chosen);
            longer.add(plate);
            found.addAll(orders(longer));
        }
        return found;
    }

    // This makes a quarter turn to the left: the right column becomes the top row.
    static boolean[][] turn(boolean[][] plate) {
        boolean[][] turned = new boolean[5][5];
        for (int row = 0; row < 5; row++) {
            for (int col = 0; col < 5; col++) {
                turned[row][col] = plate[col][4 - row];
            }
        }
        return turned;
    }

    // This counts from all 0 to all 3, as five nested loops would. Then it is false.
    static boolean nextTurns(int[] turns) {
        for (int layer = 4; layer >= 0; layer--) {
            turns[layer]++;
            if (turns[layer] < 4) return true;
            turns[layer] = 0;
        }
        return false;
    }

    static int shortestRoute(boolean[][][] cube) {
        if (!cube[0][0][0] || !cube[4][4][4]) return NO_ROUTE;
        boolean[][][] visited = new boolean[5][5][5];
        visited[0][0][0] = true;
        // Each entry is a layer, a row, a column, and the moves made.
        Queue<int[]> todo = new ArrayDeque<>();
        todo.add(new int[] {0, 0, 0, 0});
        while (!todo.isEmpty()) {
            int[] spot = todo.remove();
            int moves = spot[3];
            if (spot[0] == 4 && spot[1] == 4 && spot[2] == 4) return moves;
            for (int[] move : SIX_AROUND) {
                int layer = spot[0] + move[0];
                int row = spot[1] + move[1];
                int col = spot[2] + move[2];
                if (!isInside(layer, row, col)) continue;
                if (cube[layer][row][col] && !visited[layer][row][col]) {
                    visited[layer][row][col] = true;
                    todo.add(new int[] {layer, row, col, moves + 1});
                }
            }
        }
        return NO_ROUTE;
    }

    static int solve(boolean[][][] plates) {
        // Each plate is kept after 0, 1, 2 and 3 quarter turns.
        boolean[][][][] turned = new boolean[5][4][][];
        for (int plate = 0; plate < 5; plate++) {
            turned[plate][0] = plates[plate];
            for (int times = 1; times < 4; times++) {
                turned[plate][times] = turn(turned[plate][times - 1]);
            }
        }
        int best = NO_ROUTE;
        for (List<Integer> order : orders(List.of())) {
            int[] turns = new int[5];
            do {
                boolean[][][] cube = new boolean[5][][];
                for (int layer = 0; layer < 5; layer++) {
                    cube[layer] = turned[order.get(layer)][turns[layer]];
                }
                best = Math.min(best, shortestRoute(cube));
            } while (nextTurns(turns));
        }
        return best == NO_ROUTE ? -1 : best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean[][][] plates = new boolean[5][5][5];
        for (boolean[][] plate : plates) {
            for (boolean[] row : plate) {
                for (int col = 0; col < 5; col++) row[col] = in.nextInt() == 1;
            }
        }
        System.out.println(solve(plates));
    }
}
