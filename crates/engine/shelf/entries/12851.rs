//! Breadth-first search that counts paths. The fastest ways to a point are the fastest ways to the
//! points one second earlier, each with one more move. All of those points leave the queue before
//! it does, so its count is complete by then. From 1, a step and a teleport both lead to 2, and
//! they count as two ways.
//!
//! O(x), for points up to x.

use std::collections::VecDeque;

use crate::toolbox::{Input, UNREACHED};

/// No teleport from a legal point lands beyond this.
const FARTHEST: usize = 200_000;

pub fn solve(input: &mut Input) -> String {
    let start: usize = input.read();
    let goal: usize = input.read();

    let mut seconds = vec![UNREACHED; FARTHEST + 1];
    let mut ways = vec![0_u64; FARTHEST + 1];
    seconds[start] = 0;
    ways[start] = 1;
    let mut queue = VecDeque::from([start]);
    while let Some(point) = queue.pop_front() {
        if point == goal {
            break;
        }
        // A step back from 0 stays at 0, which is never a fastest way.
        for next in [point.saturating_sub(1), point + 1, 2 * point] {
            if next > FARTHEST {
                continue;
            }
            if seconds[next] == UNREACHED {
                seconds[next] = seconds[point] + 1;
                queue.push_back(next);
            }
            if seconds[next] == seconds[point] + 1 {
                ways[next] += ways[point];
            }
        }
    }
    format!("{}\n{}", seconds[goal], ways[goal])
}
