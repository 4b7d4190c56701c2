// Mistake: A member is looked up in the text of the previous set, so a number that ends another one seems to be there already.
import java.util.*;

class Solution {
    public int[] solution(String s) {
        String[] sets = s.substring(2, s.length() - 2).split("\\},\\{");
        Arrays.sort(sets, Comparator.comparingInt(String::length));
        int[] answer = new int[sets.length];
        String previous = "";
        for (int i = 0; i < sets.length; i++) {
            for (String value : sets[i].split(",")) {
                if (!previous.contains(value + ",")) answer[i] = Integer.parseInt(value);
            }
            previous = sets[i] + ",";
        }
        return answer;
    }
}
