//! The sieve of Eratosthenes and prefix sums. One sieve serves all the questions. The primes above
//! n and up to 2n are those up to 2n, less those up to n.
//!
//! O(m log log m) once, where m is twice the greatest n, and then O(1) for each question.

use crate::toolbox::{lines, sieve, Input};

pub fn solve(input: &mut Input) -> String {
    let mut questions = Vec::new();
    let mut greatest = 0;
    loop {
        let n: usize = input.read();
        if n == 0 {
            break;
        }
        questions.push(n);
        greatest = greatest.max(n);
    }

    let mut primes_up_to = Vec::new();
    let mut prime_count = 0;
    for is_prime in sieve(2 * greatest) {
        if is_prime {
            prime_count += 1;
        }
        primes_up_to.push(prime_count);
    }
    lines(questions.iter().map(|&n| primes_up_to[2 * n] - primes_up_to[n]))
}
