//! Sorting by a pair of keys: the length first, then the word itself. Equal words end up side by
//! side, so one more pass removes the repeats.
//!
//! O(n log n) comparisons of words.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let word_count: usize = input.read();
    let mut words = Vec::from_iter((0..word_count).map(|_| input.word()));
    words.sort_unstable_by_key(|&word| (word.len(), word));
    words.dedup();
    lines(words)
}
