// Mistake: The search for a repeat leaves out the word just before, so the same word said twice in a row passes.
function solution(n, words) {
    for (let i = 1; i < words.length; i++) {
        if (words.slice(0, i - 1).includes(words[i]) || words[i][0] !== words[i - 1].slice(-1)) {
            return [(i % n) + 1, Math.floor(i / n) + 1];
        }
    }
    return [0, 0];
}
