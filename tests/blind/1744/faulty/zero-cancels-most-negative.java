// Mistake: with an odd number of negatives, the zero is spent on the most negative one instead of the one nearest zero.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), total = 0;
        boolean zero = false;
        PriorityQueue<Integer> plus = new PriorityQueue<>(Collections.reverseOrder());
        PriorityQueue<Integer> minus = new PriorityQueue<>();
        for (int i = 0; i < n; i++) {
            int x = sc.nextInt();
            if (x > 1) plus.add(x);
            else if (x == 1) total++;
            else if (x == 0) zero = true;
            else minus.add(x);
        }
        if (zero && minus.size() % 2 == 1) minus.poll();
        while (plus.size() > 1) total += plus.poll() * plus.poll();
        while (minus.size() > 1) total += minus.poll() * minus.poll();
        if (!plus.isEmpty()) total += plus.poll();
        if (!minus.isEmpty()) total += minus.poll();
        System.out.println(total);
    }
}
