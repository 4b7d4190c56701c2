//! Breadth-first search, with the route kept. Every move takes one second, so the first way found
//! to a point is a fastest one. Each point remembers where that way came from, and these links lead
//! from the goal back to the start.
//!
//! O(x), for points up to x.

use std::collections::VecDeque;

use crate::toolbox::{spaced, Input, Output};

/// No teleport from a legal point lands beyond this.
const FARTHEST: usize = 200_000;
const UNSEEN: usize = usize::MAX;

pub fn solve(input: &mut Input) -> String {
    let start: usize = input.read();
    let goal: usize = input.read();

    let mut previous = vec![UNSEEN; FARTHEST + 1];
    previous[start] = start;
    let mut queue = VecDeque::from([start]);
    while let Some(point) = queue.pop_front() {
        if point == goal {
            break;
        }
        // A step back from 0 stays at 0, which has been seen.
        for next in [point.saturating_sub(1), point + 1, 2 * point] {
            if next <= FARTHEST && previous[next] == UNSEEN {
                previous[next] = point;
                queue.push_back(next);
            }
        }
    }

    let mut route = vec![goal];
    let mut point = goal;
    while point != start {
        point = previous[point];
        route.push(point);
    }
    route.reverse();
    format!("{}\n{}", route.len() - 1, spaced(route))
}

/// Any route that takes the least time is right, even one that goes beyond 100,000.
pub fn check(input: &mut Input, answer: &mut Input, output: &mut Output) -> Result<(), String> {
    let start: i64 = input.read();
    let goal: i64 = input.read();
    let seconds = answer.read();
    output.expect("the least time", seconds)?;
    output.expect("the first point of the route", start)?;

    let mut point = start;
    for _ in 0..seconds {
        let next = output.number("a point of the route", 0..=1_000_000)?;
        if next != point - 1 && next != point + 1 && next != 2 * point {
            return Err(format!("no step or teleport leads from {point} to {next}"));
        }
        point = next;
    }
    if point != goal {
        return Err(format!("the route ends at {point}, not at {goal}"));
    }
    Ok(())
}
