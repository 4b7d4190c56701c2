//! A stack of the letters that have no partner yet. A letter that equals the top removes it, and
//! any other is pushed. The order of the removals does not change what is left in the end.
//!
//! O(n).

use crate::toolbox::{arguments, Dice};

const LONGEST: usize = 1_000_000;

pub fn solution(s: String) -> u32 {
    let mut unpaired = Vec::new();
    for letter in s.chars() {
        if unpaired.last() == Some(&letter) {
            unpaired.pop();
        } else {
            unpaired.push(letter);
        }
    }
    u32::from(unpaired.is_empty())
}

/// Random letters almost never vanish, so a text is built of pairs, and then perhaps spoiled.
pub fn generate(dice: &mut Dice) -> String {
    let mut letters = nested_pairs(dice);
    let last = letters.len() - 1;
    if dice.percent(45) {
        // A swap keeps every letter's count even, so counting alone cannot tell the answer.
        letters.swap(dice.roll(0..=last), dice.roll(0..=last));
    } else if dice.percent(20) {
        letters.remove(dice.roll(0..=last));
    } else if dice.percent(20) {
        letters[dice.roll(0..=last)] = dice.pick(&['a', 'b', 'z']);
    }
    arguments![String::from_iter(letters)]
}

/// Pairs of equal letters that nest as brackets do.
fn nested_pairs(dice: &mut Dice) -> Vec<char> {
    let pairs = dice.size(1..=LONGEST / 2);
    let alphabet = dice.pick(&["ab", "abc", "abcdefghijklmnopqrstuvwxyz"]);
    let close_percent = dice.pick(&[0, 30, 50, 70]);
    let mut letters = Vec::new();
    let mut open = Vec::new();
    for letter in dice.word(pairs, alphabet).chars() {
        letters.push(letter);
        open.push(letter);
        while !open.is_empty() && dice.percent(close_percent) {
            letters.extend(open.pop());
        }
    }
    letters.extend(open.into_iter().rev());
    letters
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    // Only the middle pair can ever go, so each pass over the text removes just two letters.
    let one_pair_at_a_time = "ab".repeat(LONGEST / 4) + &"ba".repeat(LONGEST / 4);
    vec![
        ("one-pair-at-a-time", arguments![one_pair_at_a_time]),
        ("no-pair", arguments!["ab".repeat(LONGEST / 2)]),
    ]
}
