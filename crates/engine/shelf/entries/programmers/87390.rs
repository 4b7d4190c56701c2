//! A formula for each cell, since the whole array is far too large to build. A cell is filled by
//! the first square that reaches both its row and its column, so it holds the greater of the two.
//!
//! O(right - left).

use crate::toolbox::{arguments, Dice};

pub fn solution(n: u64, left: u64, right: u64) -> Vec<u64> {
    let mut slice = Vec::new();
    for index in left..=right {
        let row = index / n + 1;
        let column = index % n + 1;
        slice.push(row.max(column));
    }
    slice
}

/// Even in a huge array, the slice often crosses the diagonal or the end of a row.
pub fn generate(dice: &mut Dice) -> String {
    let n = if dice.percent(25) { dice.roll(1..=10_000_000) } else { dice.size(1..=10_000_000) };
    let length = dice.size(1..=100_000).min(n * n);
    let row = dice.roll(0..=n - 1);
    let any_column = dice.roll(0..=n - 1);
    let column = dice.pick(&[row, n - 1, any_column]);
    let lead = dice.roll(0..=length - 1);
    let left = (row * n + column).saturating_sub(lead).min(n * n - length);
    arguments![n, left, left + length - 1]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    let n: u64 = 10_000_000;
    vec![("last-cells", arguments![n, n * n - 100_000, n * n - 1])]
}
