//! Backtracking over the sorted numbers. A number may be used again and again, so its copies in the
//! input add nothing and are dropped. After a number is chosen, it and those to its right remain as
//! candidates, so no sequence falls.
//!
//! O(m · C(n + m - 1, m)).

use crate::toolbox::{lines, spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let length = input.read();
    let mut numbers: Vec<u32> = input.list(count);
    numbers.sort_unstable();
    numbers.dedup();

    let mut sequences = Vec::new();
    extend(&numbers, length, &mut Vec::new(), &mut sequences);
    lines(sequences)
}

fn extend(candidates: &[u32], length: usize, chosen: &mut Vec<u32>, sequences: &mut Vec<String>) {
    if chosen.len() == length {
        sequences.push(spaced(chosen));
        return;
    }
    for (index, &number) in candidates.iter().enumerate() {
        chosen.push(number);
        extend(&candidates[index..], length, chosen, sequences);
        chosen.pop();
    }
}
