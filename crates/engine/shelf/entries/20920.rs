//! Counting with a hash map, and then one sort. The three rules make up a key that is compared part
//! by part: the more frequent word first, then the longer, then the earlier in the dictionary.
//!
//! O(n log n).

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let word_count: usize = input.read();
    let least_length: usize = input.read();
    let mut frequencies: HashMap<&str, usize> = HashMap::new();
    for _ in 0..word_count {
        let word = input.word();
        if word.len() >= least_length {
            *frequencies.entry(word).or_default() += 1;
        }
    }

    let mut ranking = Vec::new();
    for (word, frequency) in frequencies {
        ranking.push((Reverse(frequency), Reverse(word.len()), word));
    }
    ranking.sort_unstable();
    lines(ranking.into_iter().map(|(_, _, word)| word))
}
