//! The sieve of Eratosthenes, run once for all the tests. The order of the two primes does not
//! matter, so a partition is counted by its smaller prime, which is at most half of the number.
//!
//! O(n log log n + t · n / log n), for t tests with numbers up to n.

use crate::toolbox::{lines, sieve, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count = input.read();
    let numbers: Vec<usize> = input.list(test_count);
    let greatest = *numbers.iter().max().expect("there is a test");
    let is_prime = sieve(greatest);
    let small_primes: Vec<usize> = (2..=greatest / 2).filter(|&number| is_prime[number]).collect();

    let mut answers = Vec::new();
    for number in numbers {
        let mut partitions = 0;
        for &prime in &small_primes {
            if prime > number / 2 {
                break;
            }
            if is_prime[number - prime] {
                partitions += 1;
            }
        }
        answers.push(partitions);
    }
    lines(answers)
}
