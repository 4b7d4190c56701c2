//! Sorting by a key of two parts: the frequency, greatest first, and then the first position. No
//! two different numbers share a first position, so equal numbers end up side by side. The numbers
//! are too large to index an array, so maps hold both parts.
//!
//! O(n log n).

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let _greatest: usize = input.read();
    let mut numbers: Vec<usize> = input.list(count);

    let mut frequency = BTreeMap::new();
    let mut first_position = BTreeMap::new();
    for (position, &number) in numbers.iter().enumerate() {
        *frequency.entry(number).or_insert(0_usize) += 1;
        first_position.entry(number).or_insert(position);
    }
    numbers.sort_unstable_by_key(|number| (Reverse(frequency[number]), first_position[number]));
    spaced(numbers)
}
