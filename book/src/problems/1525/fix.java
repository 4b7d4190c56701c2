import java.util.*;

public class Main {
    static final String SOLVED = "123456780";

    static class State {
        final String board;
        final int slides;

        State(String board, int slides) {
            this.board = board;
            this.slides = slides;
        }
    }

    static List<Integer> beside(int gap) {
        List<Integer> places = new ArrayList<>();
        if (gap >= 3) places.add(gap - 3);
        if (gap < 6) places.add(gap + 3);
        if (gap % 3 > 0) places.add(gap - 1);
        if (gap % 3 < 2) places.add(gap + 1);
        return places;
    }

    static String slide(String board, int place, int gap) {
        char[] tiles = board.toCharArray();
        tiles[gap] = tiles[place];
        tiles[place] = '0';
        return new String(tiles);
    }

    static int solve(String start) {
        Set<String> seen = new HashSet<>();
        seen.add(start);
        Queue<State> todo = new ArrayDeque<>();
        todo.add(new State(start, 0));
        while (!todo.isEmpty()) {
            State state = todo.remove();
            if (state.board.equals(SOLVED)) return state.slides;
            int gap = state.board.indexOf('0');
            for (int place : beside(gap)) {
                String next = slide(state.board, place, gap);
                if (seen.add(next)) {
                    todo.add(new State(next, state.slides + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder start = new StringBuilder();
        for (int place = 0; place < 9; place++) {
            start.append(in.next());
        }
        System.out.println(solve(start.toString()));
    }
}
