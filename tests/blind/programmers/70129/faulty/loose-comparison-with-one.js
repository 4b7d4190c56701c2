// Mistake: The text is compared with the number 1, so a string such as "001" stops the loop at once.
function solution(s) {
    let rounds = 0;
    let zeros = 0;
    while (s != 1) {
        const ones = s.replace(/0/g, "").length;
        zeros += s.length - ones;
        s = ones.toString(2);
        rounds++;
    }
    return [rounds, zeros];
}
