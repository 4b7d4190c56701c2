//! Dynamic programming. The children who never move end up side by side, so they have consecutive
//! numbers and already stand in order. Every other child needs just one move, so it is best to
//! leave the longest such run where it is.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let child_count: usize = input.read();
    let mut run_ending_at = vec![0; child_count + 1];
    let mut longest_run = 0;
    for _ in 0..child_count {
        let child: usize = input.read();
        // The run of the number before is still 0 if that child stands further back.
        run_ending_at[child] = run_ending_at[child - 1] + 1;
        longest_run = longest_run.max(run_ending_at[child]);
    }
    child_count - longest_run
}
