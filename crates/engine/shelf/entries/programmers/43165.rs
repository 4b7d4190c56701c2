//! Dynamic programming over sums. Many choices of signs lead to the same sum, so only the number of
//! ways to each sum is kept. The next number is then added to each sum, and taken from it.
//!
//! O(n s), for n numbers that add up to s.

use std::collections::HashMap;

pub fn solution(numbers: Vec<i32>, target: i32) -> u32 {
    let mut ways_to = HashMap::from([(0, 1)]);
    for number in numbers {
        let mut next_ways_to = HashMap::new();
        for (sum, ways) in ways_to {
            *next_ways_to.entry(sum + number).or_default() += ways;
            *next_ways_to.entry(sum - number).or_default() += ways;
        }
        ways_to = next_ways_to;
    }
    ways_to.get(&target).copied().unwrap_or(0)
}
