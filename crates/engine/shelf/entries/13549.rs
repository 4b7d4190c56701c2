//! 0-1 breadth-first search. A teleport costs nothing and a step costs one second. A point reached
//! by a teleport goes to the front of the queue, and one reached by a step goes to the back. The
//! queue thus stays in order of time, like the heap in Dijkstra's algorithm.
//!
//! O(x), for points up to x.

use std::collections::VecDeque;

use crate::toolbox::{Input, UNREACHED};

/// No teleport from a legal point lands beyond this.
const FARTHEST: usize = 200_000;

pub fn solve(input: &mut Input) -> u64 {
    let start: usize = input.read();
    let goal: usize = input.read();

    let mut seconds = vec![UNREACHED; FARTHEST + 1];
    seconds[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(point) = queue.pop_front() {
        if point == goal {
            break;
        }
        // A step back from 0 stays at 0, which improves nothing.
        for (next, cost) in [(2 * point, 0), (point.saturating_sub(1), 1), (point + 1, 1)] {
            let arrival = seconds[point] + cost;
            if next <= FARTHEST && arrival < seconds[next] {
                seconds[next] = arrival;
                if cost == 0 {
                    queue.push_front(next);
                } else {
                    queue.push_back(next);
                }
            }
        }
    }
    seconds[goal]
}
