//! Two pointers on the sorted numbers, once for each target. If the two ends add up to too little,
//! the low end is too small for any partner, and likewise the high end if they add up to too much.
//! The target's own position is skipped, or else a zero would make every number good.
//!
//! O(n²).

use std::cmp::Ordering;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let count = input.read();
    let mut numbers: Vec<i64> = input.list(count);
    numbers.sort_unstable();
    (0..count).filter(|&position| is_good(&numbers, position)).count()
}

fn is_good(numbers: &[i64], position: usize) -> bool {
    let mut low = 0;
    let mut high = numbers.len() - 1;
    while low < high {
        if low == position {
            low += 1;
        } else if high == position {
            high -= 1;
        } else {
            match (numbers[low] + numbers[high]).cmp(&numbers[position]) {
                Ordering::Less => low += 1,
                Ordering::Greater => high -= 1,
                Ordering::Equal => return true,
            }
        }
    }
    false
}
