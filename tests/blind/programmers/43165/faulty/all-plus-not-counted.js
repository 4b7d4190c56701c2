// Mistake: The masks of minus signs start at 1, so the choice that adds every number is never tried.
function solution(numbers, target) {
    let answer = 0;
    for (let mask = 1; mask < 1 << numbers.length; mask++) {
        let sum = 0;
        for (let i = 0; i < numbers.length; i++) {
            sum += mask & (1 << i) ? -numbers[i] : numbers[i];
        }
        if (sum === target) answer++;
    }
    return answer;
}
