//! Union-find. Each set holds points that are connected by the segments so far. A new segment
//! closes a cycle exactly when its two ends are in the same set already.
//!
//! O(n + m), very nearly.

use crate::toolbox::{DisjointSets, Input};

pub fn solve(input: &mut Input) -> usize {
    let point_count = input.read();
    let turn_count = input.read();
    let mut connected = DisjointSets::new(point_count);
    for turn in 1..=turn_count {
        let one = input.read();
        let other = input.read();
        let were_apart = connected.union(one, other);
        if !were_apart {
            return turn;
        }
    }
    0
}
