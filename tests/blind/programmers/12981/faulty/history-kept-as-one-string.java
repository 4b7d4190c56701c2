// Mistake: Used words are kept in one string, so a new word that is part of an old one counts as a repeat.
class Solution {
    public int[] solution(int n, String[] words) {
        String said = words[0];
        for (int i = 1; i < words.length; i++) {
            if (said.contains(words[i]) || words[i].charAt(0) != said.charAt(said.length() - 1))
                return new int[] {i % n + 1, i / n + 1};
            said += " " + words[i];
        }
        return new int[] {0, 0};
    }
}
