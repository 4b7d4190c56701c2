//! Unbounded knapsack. The cheapest way to win at least some number of customers ends with one
//! advertisement, after the cheapest way to win the rest. An advertisement may win more than are
//! needed, and then the rest is zero.
//!
//! O(cn), for c customers and n cities.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let goal: usize = input.read();
    let city_count: usize = input.read();
    let mut advertisements: Vec<(u64, usize)> = Vec::new();
    for _ in 0..city_count {
        advertisements.push((input.read(), input.read()));
    }

    let mut cheapest = vec![u64::MAX; goal + 1];
    cheapest[0] = 0;
    for needed in 1..=goal {
        for &(cost, customers) in &advertisements {
            let rest = needed.saturating_sub(customers);
            cheapest[needed] = cheapest[needed].min(cheapest[rest] + cost);
        }
    }
    cheapest[goal]
}
