//! `fixed-island-table`, with room for an island on every other cell.

use studylog_kit::trace;

use crate::attempts::fixed_island_table::{flood, shortest_bridge, FIRST_LABEL};
use crate::input::Map;

// ANCHOR: solve
pub fn solve(Map { land }: &Map) -> i32 {
    let mut table = [0; 100 * 100 / 2];
    let mut painted = land.same_size(false);
    let mut labels = land.same_size(0);
    let mut islands = 0;
    for cell in land.cells() {
        trace!(Scanned(cell)); // ANCHOR: trace
        if land[cell] && labels[cell] == 0 {
            let label = FIRST_LABEL - islands;
            flood(land, &mut painted, &mut labels, cell, label);
            table[islands as usize] = label;
            trace!(Listed); // ANCHOR: trace
            islands += 1;
        }
    }
    shortest_bridge(&labels, islands)
}
// ANCHOR_END: solve
