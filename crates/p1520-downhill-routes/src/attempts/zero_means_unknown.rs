//! The memo starts as all zeros, and a cell counts as known once its entry is another number.

use studylog_kit::{Cell, Grid, Scanner};
use studylog_problem::step;

// ANCHOR: solve
pub fn solve(text: &str) -> u32 {
    let mut input = Scanner::new(text);
    let rows = input.read();
    let cols = input.read();
    let heights = input.grid(rows, cols);
    let mut memo = heights.same_size(0);
    routes_from((0, 0), &heights, &mut memo)
}

fn routes_from(cell: Cell, heights: &Grid<u32>, memo: &mut Grid<u32>) -> u32 {
    step(); // ANCHOR: step
    if cell == heights.last_cell() {
        return 1;
    }
    if memo[cell] != 0 {
        return memo[cell];
    }
    let mut routes = 0;
    for next in heights.neighbours(cell) {
        if heights[next] < heights[cell] {
            routes += routes_from(next, heights, memo);
        }
    }
    memo[cell] = routes;
    routes
}
// ANCHOR_END: solve
