//! Warshall's algorithm. The vertices are allowed as stops on the way one at a time, and a path
//! through the newest stop is a path to it followed by a path from it. The diagonal starts empty,
//! so a vertex reaches itself only if it lies on a cycle.
//!
//! O(n³).

use crate::toolbox::{lines, spaced, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let vertex_count = input.read();
    let mut has_path: Grid<u8> = input.grid(vertex_count, vertex_count);
    for via in 0..vertex_count {
        for (from, to) in has_path.cells() {
            if has_path[(from, via)] == 1 && has_path[(via, to)] == 1 {
                has_path[(from, to)] = 1;
            }
        }
    }
    lines(has_path.cell_values().chunks(vertex_count).map(spaced))
}
