//! Dynamic programming with binary search. Of all increasing subsequences of one length, the one
//! with the least last number is the easiest to extend, so only that number is kept. These numbers
//! increase with the length. A new number takes the place of the first that is not below it, or
//! makes a new greatest length if there is none.
//!
//! O(n log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let count: usize = input.read();
    let mut least_ends: Vec<u32> = Vec::new();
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
