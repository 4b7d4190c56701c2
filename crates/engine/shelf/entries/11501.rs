//! Greedy, from the last day backwards. Any number of shares can be sold at once, so each day's
//! share can be thought of alone. It is best sold at the highest price still to come, and is worth
//! buying only if that price is higher than today's.
//!
//! O(n) for each test.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut profits = Vec::new();
    for _ in 0..test_count {
        let day_count = input.read();
        let prices: Vec<u64> = input.list(day_count);
        profits.push(best_profit(&prices));
    }
    lines(profits)
}

fn best_profit(prices: &[u64]) -> u64 {
    let mut profit = 0;
    let mut highest_to_come = 0;
    for &price in prices.iter().rev() {
        if price < highest_to_come {
            profit += highest_to_come - price;
        } else {
            highest_to_come = price;
        }
    }
    profit
}
