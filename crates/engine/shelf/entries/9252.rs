//! Dynamic programming over pairs of suffixes. If two suffixes start with the same letter, that
//! letter can start their longest common subsequence; if not, one of the two first letters goes
//! unused. A walk through the finished table repeats those choices and spells the subsequence.
//!
//! O(nm), for texts of n and m letters.

use crate::toolbox::{Input, Output};

pub fn solve(input: &mut Input) -> String {
    let first = input.word().as_bytes();
    let second = input.word().as_bytes();

    // `longest[row][col]` is the answer for `first[row..]` and `second[col..]`.
    let mut longest = vec![vec![0_u16; second.len() + 1]; first.len() + 1];
    for row in (0..first.len()).rev() {
        for col in (0..second.len()).rev() {
            if first[row] == second[col] {
                longest[row][col] = longest[row + 1][col + 1] + 1;
            } else {
                longest[row][col] = longest[row + 1][col].max(longest[row][col + 1]);
            }
        }
    }

    let mut common = String::new();
    let mut row = 0;
    let mut col = 0;
    while longest[row][col] > 0 {
        if first[row] == second[col] {
            common.push(char::from(first[row]));
            row += 1;
            col += 1;
        } else if longest[row + 1][col] == longest[row][col] {
            row += 1;
        } else {
            col += 1;
        }
    }

    if common.is_empty() {
        return String::from("0");
    }
    format!("{}\n{common}", common.len())
}

/// Any common subsequence of the greatest length is right.
pub fn check(input: &mut Input, answer: &mut Input, output: &mut Output) -> Result<(), String> {
    let length: usize = answer.read();
    output.expect("the length", length as i64)?;
    if length == 0 {
        return Ok(());
    }

    let common = output.word("the subsequence")?;
    for which in ["first", "second"] {
        let mut unused = input.word().chars();
        for letter in common.chars() {
            if !unused.any(|candidate| candidate == letter) {
                return Err(format!("the letters are not a subsequence of the {which} text"));
            }
        }
    }
    if common.len() != length {
        return Err(format!("the subsequence's length should be {length}, not {}", common.len()));
    }
    Ok(())
}
