//! The controller is simulated one job at a time. Jobs that have been requested wait in a heap with
//! the shortest on top. When none is waiting, the clock jumps to the next request.
//!
//! O(n log n), for n jobs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn solution(jobs: Vec<Vec<usize>>) -> usize {
    let mut upcoming: Vec<(usize, usize)> = jobs.iter().map(|job| (job[0], job[1])).collect();
    upcoming.sort_unstable();
    let mut upcoming = upcoming.into_iter().peekable();

    let mut waiting = BinaryHeap::new();
    let mut now = 0;
    let mut total_turnaround = 0;
    loop {
        while let Some((requested, duration)) = upcoming.next_if(|&(time, _)| time <= now) {
            waiting.push(Reverse((duration, requested)));
        }
        if let Some(Reverse((duration, requested))) = waiting.pop() {
            now += duration;
            total_turnaround += now - requested;
        } else if let Some(&(requested, _)) = upcoming.peek() {
            now = requested;
        } else {
            return total_turnaround / jobs.len();
        }
    }
}
