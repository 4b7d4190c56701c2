//! Backtracking. Each place takes in turn every number that the places before it have not used.
//! The smaller numbers are tried first, so the permutations come out in dictionary order.
//!
//! O(n² · n!).

use crate::toolbox::{lines, spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let size = input.read();
    let mut permutations = Vec::new();
    extend(size, &mut Vec::new(), &mut permutations);
    lines(permutations)
}

fn extend(size: usize, chosen: &mut Vec<usize>, permutations: &mut Vec<String>) {
    if chosen.len() == size {
        permutations.push(spaced(chosen));
        return;
    }
    for number in 1..=size {
        if !chosen.contains(&number) {
            chosen.push(number);
            extend(size, chosen, permutations);
            chosen.pop();
        }
    }
}
