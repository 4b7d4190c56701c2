//! Counting prime factors. Each zero at the end is a 2 times a 5, and a factorial has more twos
//! than fives. Every multiple of 5 brings a five, every multiple of 25 one more, and so on.
//!
//! O(log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let number: u32 = input.read();
    let mut fives = 0;
    let mut power = 5;
    while power <= number {
        fives += number / power;
        power *= 5;
    }
    fives
}
