//! Dynamic programming. A stair is reached by a jump from two below, which is always allowed, or by
//! a step from one below, which is allowed only if that stair was not reached by a step itself. So
//! each stair keeps its best score for both ways of arriving.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let stair_count: usize = input.read();
    let mut by_jump = vec![0; stair_count + 1];
    let mut by_step = vec![0; stair_count + 1];
    // The ground is not a stair, so the first stair starts a run, just as a jump does.
    by_jump[1] = input.read();
    for stair in 2..=stair_count {
        let score: u32 = input.read();
        by_jump[stair] = u32::max(by_jump[stair - 2], by_step[stair - 2]) + score;
        by_step[stair] = by_jump[stair - 1] + score;
    }
    u32::max(by_jump[stair_count], by_step[stair_count])
}
