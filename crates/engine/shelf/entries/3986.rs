//! A stack, as for brackets. Arcs that do not cross always include one between two neighbours, and
//! taking out two equal neighbours never spoils a good word. So each letter cancels an equal one on
//! top of the stack, and the word is good if nothing is left.
//!
//! O(n), for n letters in all.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let word_count: usize = input.read();
    let mut good_words = 0;
    for _ in 0..word_count {
        if is_good(input.word()) {
            good_words += 1;
        }
    }
    good_words
}

fn is_good(word: &str) -> bool {
    let mut unpaired = Vec::new();
    for letter in word.bytes() {
        if unpaired.last() == Some(&letter) {
            unpaired.pop();
        } else {
            unpaired.push(letter);
        }
    }
    unpaired.is_empty()
}
