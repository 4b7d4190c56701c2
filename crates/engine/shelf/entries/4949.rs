//! A stack of the closing brackets that are still owed. The bracket that was opened last must be
//! closed first, so each closing bracket has to be the one on top. At the end of the line, none may
//! be owed.
//!
//! O(n), for n characters in all.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let mut answers = Vec::new();
    loop {
        // The line is not trimmed, because a full stop after spaces does not end the input.
        let sentence = input.line();
        if sentence == "." {
            return lines(answers);
        }
        answers.push(if is_balanced(sentence) { "yes" } else { "no" });
    }
}

fn is_balanced(sentence: &str) -> bool {
    let mut owed = Vec::new();
    for letter in sentence.bytes() {
        match letter {
            b'(' => owed.push(b')'),
            b'[' => owed.push(b']'),
            b')' | b']' => {
                let expected = owed.pop();
                if expected != Some(letter) {
                    return false;
                }
            }
            _ => {}
        }
    }
    owed.is_empty()
}

/// Random lines are seldom nearly balanced, so these are all the lines of up to six brackets.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let mut text = String::from(" .\n");
    for length in 1..=6 {
        for mut digits in 0..4_usize.pow(length) {
            for _ in 0..length {
                text.push(['(', ')', '[', ']'][digits % 4]);
                digits /= 4;
            }
            text += ".\n";
        }
    }
    vec![("every-short-line", text + ".\n")]
}
