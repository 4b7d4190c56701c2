//! Telling primes, one at a time or all at once.

/// By trial division, in O(√n).
pub fn is_prime(number: u64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

/// For each number up to and with `limit`, whether it is prime. This is the sieve of Eratosthenes, in
/// O(n log log n).
pub fn sieve(limit: usize) -> Vec<bool> {
    let mut is_prime = Vec::from_iter((0..=limit).map(|number| number >= 2));
    for number in 2..=limit.isqrt() {
        if is_prime[number] {
            // A smaller multiple has a smaller factor too, and so is struck out already.
            for multiple in (number * number..=limit).step_by(number) {
                is_prime[multiple] = false;
            }
        }
    }
    is_prime
}
