//! Sorting by two keys: the chosen column upwards, and on a tie the primary key downwards. Each row
//! in the range then gives a sum of remainders, and the hash is the XOR of those sums.
//!
//! O(n log n + n m), for n rows and m columns.

use std::cmp::Reverse;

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
