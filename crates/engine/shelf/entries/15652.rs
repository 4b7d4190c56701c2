//! Backtracking. Each place starts from the number before it, so a number may repeat but the
//! sequence never falls. Trying the smaller numbers first puts the sequences in dictionary order.
//!
//! O(m · C(n + m - 1, m)).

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
    let least = chosen.last().copied().unwrap_or(1);
    for number in least..=greatest {
        chosen.push(number);
        extend(greatest, length, chosen, sequences);
        chosen.pop();
    }
}
