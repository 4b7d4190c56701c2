//! Kadane's algorithm. The best run that ends at a number is that number alone, or that number
//! added to the best run that ends just before it. A run may not be empty, so the answer can be
//! negative.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> i32 {
    let count: usize = input.read();
    let mut best = i32::MIN;
    let mut best_ending_here = 0;
    for _ in 0..count {
        let number: i32 = input.read();
        best_ending_here = number.max(best_ending_here + number);
        best = best.max(best_ending_here);
    }
    best
}
