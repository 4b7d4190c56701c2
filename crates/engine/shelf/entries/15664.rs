//! Backtracking over the sorted numbers. After a number is chosen, only those to its right remain
//! as candidates, so no sequence falls. Among equal candidates a place tries only the first, since
//! the others could only repeat its sequences.
//!
//! O(n · 2^n).

use crate::toolbox::{lines, spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let length = input.read();
    let mut numbers: Vec<u32> = input.list(count);
    numbers.sort_unstable();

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
        if index > 0 && number == candidates[index - 1] {
            continue;
        }
        chosen.push(number);
        extend(&candidates[index + 1..], length, chosen, sequences);
        chosen.pop();
    }
}
