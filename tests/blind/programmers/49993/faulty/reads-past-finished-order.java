// Mistake: The next required skill is read even after the whole order has been learned.
class Solution {
    public int solution(String skill, String[] skill_trees) {
        int answer = 0;
        for (String tree : skill_trees) {
            int next = 0;
            boolean ok = true;
            for (int i = 0; i < tree.length() - 1 && ok; i++) {
                if (tree.charAt(i) == skill.charAt(next)) next++;
                else if (skill.indexOf(tree.charAt(i)) >= 0) ok = false;
            }
            if (ok && skill.indexOf(tree.charAt(tree.length() - 1)) <= next) answer++;
        }
        return answer;
    }
}
