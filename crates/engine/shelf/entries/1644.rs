//! A sieve, then two pointers. A window over the primes takes in the next one, and drops its
//! smallest while the sum is too great. Primes are positive, so at most one window that ends at
//! each prime has the right sum, and what was dropped is never wanted again.
//!
//! O(n log log n).

use crate::toolbox::{sieve, Input};

pub fn solve(input: &mut Input) -> u32 {
    let target = input.read();
    let is_prime = sieve(target);
    let primes = Vec::from_iter((2..=target).filter(|&number| is_prime[number]));

    let mut ways = 0;
    let mut sum = 0;
    let mut first = 0;
    for &prime in &primes {
        sum += prime;
        while sum > target {
            sum -= primes[first];
            first += 1;
        }
        if sum == target {
            ways += 1;
        }
    }
    ways
}
