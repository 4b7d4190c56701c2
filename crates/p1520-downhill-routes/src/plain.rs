//! Depth-first search with a memo. The routes from a cell are those from its lower neighbours,
//! added up. A route only goes down, so it never comes back to a cell, and the count for a cell does
//! not depend on how the search got there.
//!
//! O(mn), since each cell is worked out once.

use studylog_kit::{trace, Cell, Grid, Scanner};

// ANCHOR: solve
pub fn solve(text: &str) -> u32 {
    let mut input = Scanner::new(text);
    let rows = input.read();
    let cols = input.read();
    let heights = input.grid(rows, cols);
    let mut memo = heights.same_size(None);
    routes_from((0, 0), &heights, &mut memo)
}

fn routes_from(cell: Cell, heights: &Grid<u32>, memo: &mut Grid<Option<u32>>) -> u32 {
    if cell == heights.last_cell() {
        return 1;
    }
    if let Some(routes) = memo[cell] {
        trace!(Recalled(cell, routes)); // ANCHOR: trace
        return routes;
    }
    trace!(Explored(cell)); // ANCHOR: trace
    let mut routes = 0;
    for next in heights.neighbours(cell) {
        if heights[next] < heights[cell] {
            routes += routes_from(next, heights, memo);
        }
    }
    memo[cell] = Some(routes);
    routes
}
// ANCHOR_END: solve
