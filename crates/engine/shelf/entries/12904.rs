//! Greedy, working backwards. Going forwards there are two choices at each step, but the last
//! letter of a string tells which operation made it. So the target is undone, with no choice at
//! all, until it is as short as the start, and then the two are compared.
//!
//! O(n²), since each of n steps may reverse the string.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u8 {
    let start = input.word().as_bytes();
    let mut target = input.word().as_bytes().to_vec();
    while target.len() > start.len() {
        let last_letter = target.pop();
        if last_letter == Some(b'B') {
            target.reverse();
        }
    }
    u8::from(target == start)
}

/// A long target that is drawn at random can hardly ever be made, so these are made by the rules.
/// Each is tried with the start the right way round and the wrong way round.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let start = "AABABBBAABAB";
    let backwards = String::from_iter(start.chars().rev());
    let even_turns = grown(start, &"ABBAABAB".repeat(123));
    let odd_turns = grown(start, &"BAABABA".repeat(141));
    vec![
        ("even-turns", format!("{start}\n{even_turns}\n")),
        ("odd-turns", format!("{start}\n{odd_turns}\n")),
        ("even-turns-start-reversed", format!("{backwards}\n{even_turns}\n")),
        ("odd-turns-start-reversed", format!("{backwards}\n{odd_turns}\n")),
    ]
}

fn grown(start: &str, added_letters: &str) -> String {
    let mut letters = Vec::from_iter(start.chars());
    for letter in added_letters.chars() {
        if letter == 'B' {
            letters.reverse();
        }
        letters.push(letter);
    }
    String::from_iter(letters)
}
