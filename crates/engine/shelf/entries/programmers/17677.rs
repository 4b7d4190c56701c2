//! The pairs of neighbouring letters are counted in each text. A pair is in the intersection as
//! often as the lesser of its two counts, and in the union as often as the greater.
//!
//! O(n), for n characters.

use std::collections::HashMap;

use crate::toolbox::{arguments, Dice};

const SCALE: u32 = 65_536;

pub fn solution(str1: String, str2: String) -> u32 {
    let mut counts_of: HashMap<[u8; 2], [u32; 2]> = HashMap::new();
    for (side, text) in [str1, str2].iter().enumerate() {
        for pair in text.to_ascii_lowercase().as_bytes().windows(2) {
            if pair.iter().all(u8::is_ascii_lowercase) {
                counts_of.entry([pair[0], pair[1]]).or_default()[side] += 1;
            }
        }
    }
    if counts_of.is_empty() {
        return SCALE;
    }
    let mut intersection = 0;
    let mut union = 0;
    for [first, second] in counts_of.into_values() {
        intersection += first.min(second);
        union += first.max(second);
    }
    SCALE * intersection / union
}

/// Few letters make the texts share pairs. The signs next to the letters in ASCII test the filter.
pub fn generate(dice: &mut Dice) -> String {
    let letters = dice.pick(&["aA", "abAB", "azAZ", "abc", "abcdefghijklmnopqrstuvwxyzABCXYZ"]);
    let signs = dice.pick(&["", " ", "0", "_", "^[]", "@{", "0123456789 +=*^_@[]{}.,!"]);
    let sign_percent = if signs.is_empty() { 0 } else { dice.pick(&[10, 25]) };
    let str1 = random_text(dice, letters, signs, sign_percent);
    let str2 = random_text(dice, letters, signs, sign_percent);
    arguments![str1, str2]
}

fn random_text(dice: &mut Dice, letters: &str, signs: &str, sign_percent: usize) -> String {
    let mut text = String::new();
    for _ in 0..dice.size(2..=1000) {
        let characters = if dice.percent(sign_percent) { signs } else { letters };
        text += &dice.word(1, characters);
    }
    text
}
