//! Every number that the slips can make is a prefix of some order of all of them. A set of these
//! prefixes drops the repeats, and trial division tests what is left.
//!
//! O(n! 10^(n/2)), for n slips.

use std::collections::HashSet;

use crate::toolbox::{is_prime, next_permutation};

pub fn solution(numbers: String) -> usize {
    let mut digits: Vec<u32> = numbers.bytes().map(|digit| u32::from(digit - b'0')).collect();
    digits.sort();
    let mut made = HashSet::new();
    loop {
        let mut prefix = 0;
        for digit in &digits {
            prefix = prefix * 10 + digit;
            made.insert(prefix);
        }
        if !next_permutation(&mut digits) {
            break;
        }
    }
    made.into_iter().filter(|&number| is_prime(number.into())).count()
}
