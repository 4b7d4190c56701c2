// Mistake: The sieve covers only six digits, so primes of seven digits are not counted.
function solution(numbers) {
    const LIMIT = 1000000;
    const prime = new Uint8Array(LIMIT).fill(1, 2);
    for (let i = 2; i * i < LIMIT; i++) {
        if (prime[i]) for (let j = i * i; j < LIMIT; j += i) prime[j] = 0;
    }
    const found = new Set();
    function build(prefix, rest) {
        if (prime[Number(prefix)]) found.add(Number(prefix));
        for (let i = 0; i < rest.length; i++) build(prefix + rest[i], rest.slice(0, i) + rest.slice(i + 1));
    }
    build("", numbers);
    return found.size;
}
