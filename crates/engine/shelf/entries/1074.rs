//! Divide and conquer. The walk finishes one quarter of the square before it starts the next. So
//! count all the cells of the quarters that come earlier, and go on inside the cell's own quarter.
//!
//! O(n), for a square of side 2^n.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let levels = input.read();
    let mut row: u64 = input.read();
    let mut col: u64 = input.read();

    let mut side = 2_u64.pow(levels);
    let mut visited_before = 0;
    while side > 1 {
        side /= 2;
        let quarter = side * side;
        if row >= side {
            visited_before += 2 * quarter;
            row -= side;
        }
        if col >= side {
            visited_before += quarter;
            col -= side;
        }
    }
    visited_before
}
