//! The sieve of Eratosthenes, in O(n log log n).

/// For each number up to and with `limit`, whether it is prime.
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
