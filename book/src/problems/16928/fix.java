import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int GOAL = 100;

    static class Piece {
        final int square, rolls;

        Piece(int square, int rolls) {
            this.square = square;
            this.rolls = rolls;
        }
    }

    static int solve(int[] leadsTo) {
        boolean[] seen = new boolean[GOAL + 1];
        seen[1] = true;
        Queue<Piece> todo = new ArrayDeque<>();
        todo.add(new Piece(1, 0));
        while (!todo.isEmpty()) {
            Piece piece = todo.remove();
            if (piece.square == GOAL) return piece.rolls;
            for (int die = 1; die <= 6; die++) {
                int landing = piece.square + die;
                if (landing > GOAL) break;
                int next = leadsTo[landing];
                if (!seen[next]) {
                    seen[next] = true;
                    todo.add(new Piece(next, piece.rolls + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int ladders = in.nextInt();
        int snakes = in.nextInt();
        int[] leadsTo = new int[GOAL + 1];
        for (int square = 1; square <= GOAL; square++) {
            leadsTo[square] = square;
        }
        for (int i = 0; i < ladders + snakes; i++) {
            int start = in.nextInt();
            int end = in.nextInt();
            leadsTo[start] = end;
        }
        System.out.println(solve(leadsTo));
    }
}
