//! Dynamic programming, as for an unbounded knapsack. The fewest coins for an amount are one coin
//! and the fewest for the rest. The amounts are taken in rising order, so the rest may use that
//! coin again.
//!
//! O(nk), for n coins and the amount k.

use crate::toolbox::Input;

const IMPOSSIBLE: i32 = i32::MAX;

pub fn solve(input: &mut Input) -> i32 {
    let coin_count = input.read();
    let target: usize = input.read();
    let coins: Vec<usize> = input.list(coin_count);

    let mut fewest = vec![IMPOSSIBLE; target + 1];
    fewest[0] = 0;
    for coin in coins {
        for amount in coin..=target {
            if fewest[amount - coin] != IMPOSSIBLE {
                fewest[amount] = fewest[amount].min(fewest[amount - coin] + 1);
            }
        }
    }
    if fewest[target] == IMPOSSIBLE {
        return -1;
    }
    fewest[target]
}
