//! Simulation with a set of the words said so far. The first word that is a repeat, or that does
//! not start with the last letter before it, loses. Its position gives the player and the round.
//!
//! O(l), for l letters in all the words.

use std::collections::HashSet;

use crate::toolbox::{arguments, Dice};

pub fn solution(n: usize, words: Vec<String>) -> Vec<usize> {
    let mut said = HashSet::new();
    for (turn, word) in words.iter().enumerate() {
        let follows_on = turn == 0 || word.starts_with(last_letter(&words[turn - 1]));
        let is_new = said.insert(word);
        if !follows_on || !is_new {
            return vec![turn % n + 1, turn / n + 1];
        }
    }
    vec![0, 0]
}

fn last_letter(word: &str) -> &str {
    &word[word.len() - 1..]
}

/// Random words lose at the second turn, so these make a chain with a mistake here and there.
pub fn generate(dice: &mut Dice) -> String {
    let n = dice.size(2..=10);
    let count = dice.size(n..=100);
    let letters = dice.pick(&["ab", "abc", "abcdefghijklmnopqrstuvwxyz"]);
    let longest = dice.size(4..=50);

    let mut words: Vec<String> = Vec::new();
    for _ in 0..count {
        let length = dice.roll(2..=longest);
        let mut word = dice.word(length, letters);
        if let Some(previous) = words.last() {
            let link = last_letter(previous);
            let is_careless = dice.roll(1..=count) == 1;
            let is_forgetful = dice.roll(1..=count) <= 2;
            if !is_careless {
                word.replace_range(..1, link);
            }
            let earlier = dice.pick(&words);
            if is_forgetful && (is_careless || earlier.starts_with(link)) {
                word = earlier;
            }
        }
        words.push(word);
    }
    arguments![n, words]
}
