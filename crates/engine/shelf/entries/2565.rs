//! Longest increasing subsequence. With the wires sorted by their left ends, a set of them is free
//! of crossings exactly when its right ends increase too. The longest such set stays, and the rest
//! go.
//!
//! O(n²).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let wire_count: usize = input.read();
    let mut wires: Vec<(u32, u32)> = Vec::new();
    for _ in 0..wire_count {
        wires.push((input.read(), input.read()));
    }
    wires.sort_unstable();
    let right_ends = Vec::from_iter(wires.iter().map(|&(_, right)| right));

    let mut kept = vec![1; wire_count];
    let mut most_kept = 0;
    for last in 0..wire_count {
        for before in 0..last {
            if right_ends[before] < right_ends[last] {
                kept[last] = kept[last].max(kept[before] + 1);
            }
        }
        most_kept = most_kept.max(kept[last]);
    }
    wire_count - most_kept
}
