//! Backtracking. Each number must be greater than the one before it, so every set of numbers is
//! built just once. Trying the smaller numbers first puts the sequences in dictionary order.
//!
//! O(m · C(n, m)) for the output, and at most 2^n calls.

use crate::toolbox::{lines, spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let greatest = input.read();
    let length = input.read();
    let mut sequences = Vec::new();
    extend(greatest, length, &mut Vec::new(), &mut sequences);
    lines(sequences)
}

fn extend(greatest: u32, length: usize, chosen: &mut Vec<u32>, sequences: &mut Vec<String>) {
    if chosen.len() == length {
        sequences.push(spaced(chosen));
        return;
    }
    let previous = chosen.last().copied().unwrap_or(0);
    for number in previous + 1..=greatest {
        chosen.push(number);
        extend(greatest, length, chosen, sequences);
        chosen.pop();
    }
}
