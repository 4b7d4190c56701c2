//! Sorting the suffixes. Every substring is a prefix of some suffix. In sorted order, the prefixes
//! of a suffix that have been seen already are exactly those that it shares with the suffix before
//! it, and all its longer prefixes are new.
//!
//! O(n² log n) at worst, since one comparison may read n letters.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let text = input.word().as_bytes();
    let mut suffixes = Vec::from_iter((0..text.len()).map(|start| &text[start..]));
    suffixes.sort_unstable();

    let mut substring_count = 0;
    let mut previous: &[u8] = &[];
    for suffix in suffixes {
        substring_count += suffix.len() - common_prefix_length(previous, suffix);
        previous = suffix;
    }
    substring_count
}

fn common_prefix_length(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(left, right)| left == right).count()
}
