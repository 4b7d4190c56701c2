//! Dynamic programming, one row at a time. The best score at a cell is its digit and the best score
//! among the cells above that touch it. Only the last row's scores are kept, which is what the
//! small memory limit asks for.
//!
//! O(n) time, and O(1) memory for the scores.

use crate::toolbox::Input;

type Row = [u32; 3];

pub fn solve(input: &mut Input) -> String {
    let row_count: usize = input.read();
    let mut highest = [0; 3];
    let mut lowest = [0; 3];
    for _ in 0..row_count {
        let digits = [input.read(), input.read(), input.read()];
        highest = step_down(highest, digits, u32::max);
        lowest = step_down(lowest, digits, u32::min);
    }
    format!("{} {}", best_of(highest, u32::max), best_of(lowest, u32::min))
}

fn step_down(above: Row, digits: Row, better: fn(u32, u32) -> u32) -> Row {
    let left = digits[0] + better(above[0], above[1]);
    let middle = digits[1] + best_of(above, better);
    let right = digits[2] + better(above[1], above[2]);
    [left, middle, right]
}

fn best_of([left, middle, right]: Row, better: fn(u32, u32) -> u32) -> u32 {
    better(better(left, middle), right)
}
