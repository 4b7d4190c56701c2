// Mistake: The conversion loop stops when the rest equals the base and writes that rest as one digit.
function solution(n, k) {
    let digits = "";
    while (n > k) {
        digits = (n % k) + digits;
        n = Math.floor(n / k);
    }
    digits = n + digits;
    return digits.split("0").map(Number).filter((x) => {
        for (let d = 2; d * d <= x; d++) if (x % d === 0) return false;
        return x > 1;
    }).length;
}
