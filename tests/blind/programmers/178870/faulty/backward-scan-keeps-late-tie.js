// Mistake: The scan from the back moves a tie forward only when the run of equal values begins the sequence.
function solution(sequence, k) {
    let right = sequence.length - 1;
    let sum = 0;
    for (let left = right; left >= 0; left--) {
        sum += sequence[left];
        while (sum > k) sum -= sequence[right--];
        if (sum === k) {
            if (sequence[0] === sequence[right]) return [0, right - left];
            return [left, right];
        }
    }
}
