//! Brute force. Building the numbers from patterns makes it easy to get their order wrong. Counting
//! upwards and testing each number cannot, and the 10,000th is still below three million.
//!
//! O(x log x), for an answer of x.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let rank: usize = input.read();
    let mut number = 0;
    let mut found = 0;
    while found < rank {
        number += 1;
        if has_three_sixes_in_a_row(number) {
            found += 1;
        }
    }
    number
}

fn has_three_sixes_in_a_row(mut number: u32) -> bool {
    while number >= 666 {
        if number % 1000 == 666 {
            return true;
        }
        number /= 10;
    }
    false
}
