//! Sorting by two keys: the chosen column upwards, and on a tie the primary key downwards. Each row
//! in the range then gives a sum of remainders, and the hash is the XOR of those sums.
//!
//! O(n log n + n m), for n rows and m columns.

use std::cmp::Reverse;

use crate::toolbox::{arguments, Dice};

pub fn solution(mut data: Vec<Vec<usize>>, col: usize, row_begin: usize, row_end: usize) -> usize {
    data.sort_by_key(|row| (row[col - 1], Reverse(row[0])));
    let mut hash = 0;
    for row_number in row_begin..=row_end {
        let row = &data[row_number - 1];
        let remainder_sum: usize = row.iter().map(|value| value % row_number).sum();
        hash ^= remainder_sum;
    }
    hash
}

/// The sorted column mostly has few values, so that the primary key must break ties.
pub fn generate(dice: &mut Dice) -> String {
    let row_count = dice.size(1..=2500);
    let col_count = dice.size(1..=500);
    let col = dice.roll(1..=col_count);
    let greatest = dice.pick(&[9, 30, 1000, 1_000_000]);
    let greatest_in_col = dice.pick(&[2, 3, 12, greatest]);
    let greatest_gap = dice.pick(&[1, 5, 1_000_000 / row_count]);

    let mut data = Vec::new();
    let mut key = 0;
    for _ in 0..row_count {
        let mut row: Vec<usize> = (0..col_count).map(|_| dice.roll(1..=greatest)).collect();
        row[col - 1] = dice.roll(1..=greatest_in_col);
        key += dice.roll(1..=greatest_gap);
        row[0] = key;
        data.push(row);
    }
    dice.shuffle(&mut data);

    if dice.percent(20) {
        return arguments![data, col, 1, row_count];
    }
    let row_begin = dice.roll(1..=row_count);
    let row_end = dice.roll(row_begin..=row_count);
    arguments![data, col, row_begin, row_end]
}
