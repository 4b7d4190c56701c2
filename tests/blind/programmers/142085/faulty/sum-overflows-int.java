// Mistake: The binary search adds up the enemies in an int, which overflows on a long game.
import java.util.*;

class Solution {
    public int solution(int n, int k, int[] enemy) {
        int low = 0, high = enemy.length;
        while (low < high) {
            int mid = (low + high + 1) / 2;
            int[] rounds = Arrays.copyOf(enemy, mid);
            Arrays.sort(rounds);
            int sum = 0;
            for (int i = 0; i < mid - k; i++) sum += rounds[i];
            if (sum <= n) low = mid;
            else high = mid - 1;
        }
        return low;
    }
}
