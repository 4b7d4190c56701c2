//! One pass over each word. A letter's occurrences are split up exactly when it starts a new run
//! after it has been seen before. So it is enough to remember the letters seen and the last one.
//!
//! O(n), for n letters in all.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let word_count: usize = input.read();
    (0..word_count).filter(|_| is_group_word(input.word())).count()
}

fn is_group_word(word: &str) -> bool {
    let mut is_seen = [false; 26];
    let mut previous = None;
    for letter in word.bytes() {
        let index = usize::from(letter - b'a');
        if is_seen[index] && previous != Some(letter) {
            return false;
        }
        is_seen[index] = true;
        previous = Some(letter);
    }
    true
}
