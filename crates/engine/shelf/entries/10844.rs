//! Dynamic programming on the last digit. Which digits may come next depends on nothing else, so
//! the numbers of each length are counted by how they end. A number that ends in d comes from a
//! shorter one that ends in d - 1 or d + 1.
//!
//! O(n).

use crate::toolbox::Input;

const MODULUS: u64 = 1_000_000_000;

pub fn solve(input: &mut Input) -> u64 {
    let length: usize = input.read();

    let mut ending_in = [1; 10];
    // A number may not start with 0.
    ending_in[0] = 0;
    for _ in 1..length {
        let shorter = ending_in;
        ending_in[0] = shorter[1];
        for digit in 1..=8 {
            ending_in[digit] = (shorter[digit - 1] + shorter[digit + 1]) % MODULUS;
        }
        ending_in[9] = shorter[8];
    }
    ending_in.iter().sum::<u64>() % MODULUS
}
