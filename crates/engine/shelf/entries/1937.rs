//! Dynamic programming. The panda only moves to more bamboo, so the longest walk from a cell is
//! that cell and the longest walk from a richer neighbour. Taking the richest cells first means
//! that those walks are always known already.
//!
//! O(n² log n).

use crate::toolbox::{Grid, Input};

pub fn solve(input: &mut Input) -> u32 {
    let size = input.read();
    let bamboo: Grid<u32> = input.grid(size, size);
    let mut poorest_first = Vec::from_iter(bamboo.cells());
    poorest_first.sort_unstable_by_key(|&cell| bamboo[cell]);

    let mut walk_from = bamboo.same_size(1);
    let mut longest = 0;
    for &cell in poorest_first.iter().rev() {
        for next in bamboo.neighbours(cell) {
            if bamboo[next] > bamboo[cell] {
                walk_from[cell] = walk_from[cell].max(walk_from[next] + 1);
            }
        }
        longest = longest.max(walk_from[cell]);
    }
    longest
}
