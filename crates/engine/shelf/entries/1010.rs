//! Combinatorics. Once the eastern sites are chosen, there is just one way to join them to the
//! western ones without a crossing: in order. So the answer is a binomial coefficient.
//!
//! O(n) for each test, for n western sites.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let west_sites = input.read();
        let east_sites = input.read();
        answers.push(binomial(east_sites, west_sites));
    }
    lines(answers)
}

fn binomial(n: u64, k: u64) -> u64 {
    let mut ways = 1;
    for chosen in 0..k {
        // The division is exact, because its result is the number of ways to choose one more.
        ways = ways * (n - chosen) / (chosen + 1);
    }
    ways
}
