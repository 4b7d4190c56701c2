//! Sorting. In sorted order, the count of the distinct smaller values grows by one wherever the
//! value changes. Each coordinate carries its position along, so that its rank can be put back
//! there.
//!
//! O(n log n).

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let mut sorted: Vec<(i32, usize)> = Vec::new();
    for position in 0..count {
        sorted.push((input.read(), position));
    }
    sorted.sort_unstable();

    let mut ranks = vec![0; count];
    let mut rank = 0;
    let mut previous = sorted[0].0;
    for (coordinate, position) in sorted {
        if coordinate != previous {
            rank += 1;
            previous = coordinate;
        }
        ranks[position] = rank;
    }
    spaced(ranks)
}
