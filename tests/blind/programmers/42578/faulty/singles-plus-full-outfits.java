// Mistake: Only single items and outfits with every kind are counted, which misses the partial outfits of three or more kinds.
import java.util.*;

class Solution {
    public int solution(String[][] clothes) {
        Map<String, Integer> counts = new HashMap<>();
        for (String[] item : clothes) counts.merge(item[1], 1, Integer::sum);
        if (counts.size() == 1) return clothes.length;
        int full = 1;
        for (int count : counts.values()) full *= count;
        return clothes.length + full;
    }
}
