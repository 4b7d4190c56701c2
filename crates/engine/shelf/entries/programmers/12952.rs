//! Backtracking, with one queen in each row. Three bit masks say which squares of the next row are
//! attacked: along a column, or along a diagonal that runs down to the left or to the right.
//!
//! O(n!) at most, and far less in practice, since most placements fail early.

pub fn solution(n: u32) -> u32 {
    placements(n, 0, 0, 0)
}

/// The number of ways to fill the rows that are left.
fn placements(n: u32, columns: u32, leftward: u32, rightward: u32) -> u32 {
    let queens = columns.count_ones();
    if queens == n {
        return 1;
    }
    let attacked = columns | leftward | rightward;
    let mut ways = 0;
    for column in 0..n {
        let queen = 1 << column;
        if attacked & queen == 0 {
            // One row further down, each diagonal has moved one column aside.
            let next_leftward = (leftward | queen) << 1;
            let next_rightward = (rightward | queen) >> 1;
            ways += placements(n, columns | queen, next_leftward, next_rightward);
        }
    }
    ways
}
