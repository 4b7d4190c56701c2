//! The search follows each route to the goal, and counts it there.

use studylog_kit::{trace, Cell, Grid, Scanner};
use studylog_problem::step;

// ANCHOR: solve
pub fn solve(text: &str) -> u32 {
    let mut input = Scanner::new(text);
    let rows = input.read();
    let cols = input.read();
    let heights = input.grid(rows, cols);
    routes_from((0, 0), &heights)
}

fn routes_from(cell: Cell, heights: &Grid<u32>) -> u32 {
    step(); // ANCHOR: step
    if cell == heights.last_cell() {
        return 1;
    }
    trace!(Explored(cell)); // ANCHOR: trace
    let mut routes = 0;
    for next in heights.neighbours(cell) {
        if heights[next] < heights[cell] {
            routes += routes_from(next, heights);
        }
    }
    routes
}
// ANCHOR_END: solve
