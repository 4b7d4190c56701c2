//! Dynamic programming over pairs of prefixes. If two prefixes end in the same letter, that letter
//! can end their longest common subsequence. If not, one of the two last letters goes unused. Each
//! row of the table needs only the row before it.
//!
//! O(nm), for texts of n and m letters.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let first = input.word().as_bytes();
    let second = input.word().as_bytes();

    let mut longest = vec![0; second.len() + 1];
    for &letter in first {
        let without_letter = longest.clone();
        for end in 1..=second.len() {
            if second[end - 1] == letter {
                longest[end] = without_letter[end - 1] + 1;
            } else {
                longest[end] = without_letter[end].max(longest[end - 1]);
            }
        }
    }
    longest[second.len()]
}
