// Mistake: The binary digits are built as a decimal int, which overflows from 1024 ones on.
class Solution {
    public int[] solution(String s) {
        int rounds = 0, zeros = 0;
        while (!s.equals("1")) {
            int ones = s.replace("0", "").length();
            zeros += s.length() - ones;
            int digits = 0;
            for (int place = 1; ones > 0; ones /= 2, place *= 10) digits += ones % 2 * place;
            s = String.valueOf(digits);
            rounds++;
        }
        return new int[] {rounds, zeros};
    }
}
