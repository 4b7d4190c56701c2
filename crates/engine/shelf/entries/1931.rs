//! Greedy. Of the meetings that can still be held, the one that finishes first leaves the most
//! time for the rest. Among those that finish together the earlier start goes first, so that a
//! meeting of no length can still follow it.
//!
//! O(n log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let meeting_count: usize = input.read();
    let mut meetings: Vec<(u32, u32)> = Vec::new();
    for _ in 0..meeting_count {
        meetings.push((input.read(), input.read()));
    }
    meetings.sort_unstable_by_key(|&(start, finish)| (finish, start));

    let mut held = 0;
    let mut free_from = 0;
    for (start, finish) in meetings {
        if start >= free_from {
            held += 1;
            free_from = finish;
        }
    }
    held
}
