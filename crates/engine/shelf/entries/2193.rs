//! Dynamic programming on the last digit. A 0 may follow anything, and a 1 may only follow a 0. The
//! counts are Fibonacci numbers, and outgrow 32 bits about halfway to the limit.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let length: u32 = input.read();
    let mut ending_in_zero = 0;
    let mut ending_in_one = 1;
    for _ in 1..length {
        let all = ending_in_zero + ending_in_one;
        ending_in_one = ending_in_zero;
        ending_in_zero = all;
    }
    ending_in_zero + ending_in_one
}
