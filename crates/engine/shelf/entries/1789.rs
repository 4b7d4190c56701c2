//! Greedy. The most numbers fit when they are the smallest, so take 1, 2, 3, ... while the sum
//! allows. Whatever is left over goes onto the greatest of them, which keeps them all different.
//!
//! O(√s), for the sum s.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let mut left_over: u64 = input.read();
    let mut next = 1;
    while next <= left_over {
        left_over -= next;
        next += 1;
    }
    next - 1
}
