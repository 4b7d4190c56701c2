//! Breadth-first search, where two words are neighbours if they differ in one letter. A word
//! leaves the list when it is first reached, since no later way to it can be shorter.
//!
//! O(n² k), for n words of k letters.

use std::collections::VecDeque;

use crate::toolbox::{arguments, Dice};

pub fn solution(begin: String, target: String, words: Vec<String>) -> u32 {
    let mut unreached = words;
    let mut queue = VecDeque::from([(begin, 0)]);
    while let Some((word, steps)) = queue.pop_front() {
        if word == target {
            return steps;
        }
        let mut still_unreached = Vec::new();
        for other in unreached {
            if are_neighbours(&word, &other) {
                queue.push_back((other, steps + 1));
            } else {
                still_unreached.push(other);
            }
        }
        unreached = still_unreached;
    }
    0
}

fn are_neighbours(word: &str, other: &str) -> bool {
    let letter_pairs = word.bytes().zip(other.bytes());
    letter_pairs.filter(|(ours, theirs)| ours != theirs).count() == 1
}

/// Each word is a small change to an earlier one, because random words are hardly ever neighbours.
pub fn generate(dice: &mut Dice) -> String {
    let letters = dice.pick(&["abc", "abcde", "wxyz", "abcdefghijklmnopqrstuvwxyz"]);
    let length = dice.size(3..=10);
    // The list takes at most half of the words that can be spelled, so a new one is soon found.
    let count = dice.size(3..=50).min(letters.len().pow(length as u32) / 2);
    let branching_share = dice.pick(&[0, 30, 100]);
    let gap_share = dice.pick(&[0, 0, 15]);

    let mut words = vec![dice.word(length, letters)];
    let mut word = words[0].clone();
    while words.len() < count + 2 {
        if dice.percent(branching_share) {
            word = dice.pick(&words);
        }
        let position = dice.roll(0..=length - 1);
        word.replace_range(position..=position, &dice.word(1, letters));
        if !words.contains(&word) && !dice.percent(gap_share) {
            words.push(word.clone());
        }
    }

    let begin = words.remove(0);
    let unlisted = words.remove(count);
    let target = if dice.percent(10) { unlisted } else { dice.pick(&words[count / 2..]) };
    dice.shuffle(&mut words);
    arguments![begin, target, words]
}
