//! Backtracking over the sorted numbers. Two equal numbers in the same place would lead to the same
//! sequences, so a place tries only the first of them. Trying the smaller numbers first puts the
//! sequences in dictionary order.
//!
//! O(n · n!).

use crate::toolbox::{lines, spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let length = input.read();
    let mut numbers: Vec<u32> = input.list(count);
    numbers.sort_unstable();

    let mut sequences = Vec::new();
    extend(&mut numbers, length, &mut Vec::new(), &mut sequences);
    lines(sequences)
}

fn extend(
    unused: &mut Vec<u32>,
    length: usize,
    chosen: &mut Vec<u32>,
    sequences: &mut Vec<String>,
) {
    if chosen.len() == length {
        sequences.push(spaced(chosen));
        return;
    }
    for index in 0..unused.len() {
        if index > 0 && unused[index] == unused[index - 1] {
            continue;
        }
        let number = unused.remove(index);
        chosen.push(number);
        extend(unused, length, chosen, sequences);
        chosen.pop();
        unused.insert(index, number);
    }
}
