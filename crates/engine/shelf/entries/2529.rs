//! Greedy. The smallest number would be 0, 1, 2 and so on, but a run of `>` signs needs falling
//! digits. Reversing just the digits of each such run gives it the smallest ones that are left. The
//! largest number is the mirror image: it starts from 9, 8, 7 and reverses the runs of `<`.
//!
//! O(k).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let sign_count = input.read();
    let signs: Vec<char> = input.list(sign_count);
    let largest = arrange("9876543210", &signs, '<');
    let smallest = arrange("0123456789", &signs, '>');
    format!("{largest}\n{smallest}")
}

/// The result is text, since a leading zero has to be printed.
fn arrange(best_first: &str, signs: &[char], reversing_sign: char) -> String {
    let mut digits = Vec::from_iter(best_first.chars().take(signs.len() + 1));
    let mut run_start = 0;
    for position in 0..digits.len() {
        if signs.get(position) != Some(&reversing_sign) {
            digits[run_start..=position].reverse();
            run_start = position + 1;
        }
    }
    String::from_iter(digits)
}
