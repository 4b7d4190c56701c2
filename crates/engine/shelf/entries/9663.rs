//! Backtracking with bit masks. Each row gets one queen, on a square that no earlier queen attacks.
//! Three masks hold the squares of the row that are attacked down a column and down each diagonal.
//! A diagonal moves one column aside with each row, which is a shift of its mask.
//!
//! O(n!) at most. The search visits about 27 million boards for n = 14.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let size: u32 = input.read();
    let whole_row = (1 << size) - 1;
    count_placements(whole_row, 0, 0, 0)
}

fn count_placements(whole_row: u32, columns: u32, down_left: u32, down_right: u32) -> u32 {
    if columns == whole_row {
        return 1;
    }
    let mut placements = 0;
    let mut safe = whole_row & !(columns | down_left | down_right);
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe -= queen;
        let next_left = (down_left | queen) << 1;
        let next_right = (down_right | queen) >> 1;
        placements += count_placements(whole_row, columns | queen, next_left, next_right);
    }
    placements
}
