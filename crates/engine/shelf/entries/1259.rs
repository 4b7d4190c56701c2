//! Comparing a text with its reverse. A number is a palindrome when its digits are the same from
//! either end, so it is simplest never to turn it into a number at all.
//!
//! O(n), for n digits in all.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let mut answers = Vec::new();
    loop {
        let digits = input.word();
        if digits == "0" {
            return lines(answers);
        }
        let reversed = String::from_iter(digits.chars().rev());
        answers.push(if digits == reversed { "yes" } else { "no" });
    }
}

/// Long palindromes are rare by chance, and so are numbers that fail in only one pair of digits.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let numbers = [1221, 1231, 1223, 1001, 1010, 12321, 12331, 12322, 10001, 10101, 10011, 12210];
    vec![("palindromes-and-near-misses", format!("{}\n0\n", lines(numbers)))]
}
