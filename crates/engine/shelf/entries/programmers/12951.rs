//! A character starts a word if it is the first, or if it follows a space. Going character by
//! character keeps every space where it was, which splitting into words might not.
//!
//! O(n), for n characters.

use crate::toolbox::{arguments, Dice};

pub fn solution(s: String) -> String {
    let mut jaden_case = String::new();
    let mut starts_word = true;
    for character in s.chars() {
        if starts_word {
            jaden_case.push(character.to_ascii_uppercase());
        } else {
            jaden_case.push(character.to_ascii_lowercase());
        }
        starts_word = character == ' ';
    }
    jaden_case
}

/// The words have mixed case and may start with a digit. Spaces come in runs, and at both ends.
pub fn generate(dice: &mut Dice) -> String {
    let length = dice.size(1..=200);
    let mut text = " ".repeat(dice.pick(&[0, 0, 0, 1, 2]));
    loop {
        if dice.percent(25) {
            text += &dice.word(1, "0123456789");
        }
        let letters = dice.roll(1..=5);
        text += &dice.word(letters, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        if text.len() >= length {
            break;
        }
        text += &" ".repeat(dice.pick(&[1, 1, 1, 2, 3]));
    }
    text += &" ".repeat(dice.pick(&[0, 0, 0, 1, 2]));
    text.truncate(200);
    // The cut may have left a digit alone, which is no legal word.
    arguments![text.trim_end_matches(char::is_numeric)]
}
