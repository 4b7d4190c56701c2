// Mistake: The best length starts at the length of the sequence, so an answer that spans all of it is never recorded.
class Solution {
    public int[] solution(int[] sequence, int k) {
        int[] answer = new int[2];
        int best = sequence.length, left = 0, sum = 0;
        for (int right = 0; right < sequence.length; right++) {
            sum += sequence[right];
            while (sum > k) sum -= sequence[left++];
            if (sum == k && right - left + 1 < best) {
                best = right - left + 1;
                answer = new int[] {left, right};
            }
        }
        return answer;
    }
}
