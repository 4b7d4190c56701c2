//! Breadth-first search, one distance at a time. Every road has length 1, so the cities that are
//! first reached in round k are exactly those whose shortest distance is k.
//!
//! O(n log n + m), with the sorting of the answer.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let city_count: usize = input.read();
    let road_count: usize = input.read();
    let distance: usize = input.read();
    let start: usize = input.read();
    let mut roads_from: Vec<Vec<usize>> = vec![Vec::new(); city_count + 1];
    for _ in 0..road_count {
        let from: usize = input.read();
        roads_from[from].push(input.read());
    }

    let mut is_reached = vec![false; city_count + 1];
    is_reached[start] = true;
    let mut frontier = vec![start];
    for _ in 0..distance {
        let mut next_frontier = Vec::new();
        for city in frontier {
            for &next in &roads_from[city] {
                if !is_reached[next] {
                    is_reached[next] = true;
                    next_frontier.push(next);
                }
            }
        }
        if next_frontier.is_empty() {
            return "-1".to_string();
        }
        frontier = next_frontier;
    }
    frontier.sort_unstable();
    lines(frontier)
}

/// Random roads seldom leave any city far away. On a ring, the last city is as far as can be, and
/// one more step leads back to the start, whose distance is 0 all the same.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let ring = |size: usize, distance: usize| {
        let roads = lines((1..=size).map(|city| format!("{city} {}", city % size + 1)));
        format!("{size} {size} {distance} 1\n{roads}\n")
    };
    vec![("far-end-of-a-ring", ring(300_000, 299_999)), ("once-round-a-ring", ring(3, 3))]
}
