//! Dynamic programming with binary search. For each length, it is enough to know the least number
//! that ends an increasing subsequence so long. These numbers are in order, and a new number takes
//! the place of the first that is not below it, or else goes at the end. Numbers are only compared,
//! so neither their size nor their sign matters.
//!
//! O(n log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let count: usize = input.read();
    let mut least_ends: Vec<i32> = Vec::new();
    for _ in 0..count {
        let number = input.read();
        let place = least_ends.partition_point(|&end| end < number);
        if place == least_ends.len() {
            least_ends.push(number);
        } else {
            least_ends[place] = number;
        }
    }
    least_ends.len()
}
