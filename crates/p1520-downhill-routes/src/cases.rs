//! The cases that are too long to store.

use studylog_kit::Cell;
use studylog_problem::Suite;

/// No route enters a cell of this height.
const PEAK: usize = 10_000;

pub fn suite(suite: &mut Suite<String>) {
    suite.add("worst-many-routes", map(17, 100, slope_and_valley));
    suite.add("worst-dead-end-slope", map(500, 500, slope_with_a_high_goal));
    suite.add("worst-longest-route", map(197, 100, winding_valley));
}

/// The 601,080,390 routes down a slope of 17 by 17 cells all go on along the last row.
fn slope_and_valley((row, col): Cell) -> usize {
    if col < 17 || row == 16 {
        200 - row - col
    } else {
        PEAK
    }
}

fn slope_with_a_high_goal((row, col): Cell) -> usize {
    if (row, col) == (499, 499) {
        PEAK
    } else {
        1000 - row - col
    }
}

/// The only route has 9,998 cells. It runs along every other row, right and left in turn.
fn winding_valley((row, col): Cell) -> usize {
    let row_start = PEAK - 1 - row / 2 * 101;
    match (row % 4, col) {
        (0, _) => row_start - col,
        (2, _) => row_start - (99 - col),
        (1, 99) | (3, 0) => row_start - 100,
        _ => PEAK,
    }
}

fn map(rows: usize, cols: usize, height: fn(Cell) -> usize) -> String {
    let mut text = format!("{rows} {cols}\n");
    for row in 0..rows {
        let heights = Vec::from_iter((0..cols).map(|col| height((row, col)).to_string()));
        text += &heights.join(" ");
        text += "\n";
    }
    text
}
