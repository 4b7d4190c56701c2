//! Sorting. The median of five numbers is the third in sorted order. They are all multiples of ten,
//! so the mean is a whole number.
//!
//! O(1).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let mut numbers: Vec<u32> = input.list(5);
    numbers.sort_unstable();
    let mean = numbers.iter().sum::<u32>() / 5;
    let median = numbers[2];
    format!("{mean}\n{median}")
}
