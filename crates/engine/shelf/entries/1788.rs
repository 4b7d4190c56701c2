//! The Fibonacci recurrence, and a symmetry. Run backwards from 0, it gives 1, -1, 2, -3, 5, ...:
//! the usual numbers, negative at the even indices. So the size comes from the index without its
//! sign, and the sign from the index alone.
//!
//! O(|n|).

use crate::toolbox::Input;

const MODULUS: u32 = 1_000_000_000;

pub fn solve(input: &mut Input) -> String {
    let index: i32 = input.read();
    let sign = if index == 0 {
        0
    } else if index < 0 && index % 2 == 0 {
        -1
    } else {
        1
    };

    let mut current = 0;
    let mut next = 1;
    for _ in 0..index.abs() {
        (current, next) = (next, (current + next) % MODULUS);
    }
    format!("{sign}\n{current}")
}
