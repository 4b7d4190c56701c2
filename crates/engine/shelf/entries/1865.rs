//! Bellman–Ford, to find a negative cycle. The trip may begin anywhere, so every place starts at
//! time 0. Without a negative cycle no best path has more than n - 1 edges, and round n changes
//! nothing. With one, every round changes something.
//!
//! O(n m) for each test, with n places and m roads and wormholes.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let place_count = input.read();
        let road_count: usize = input.read();
        let wormhole_count: usize = input.read();
        let mut edges = Vec::new();
        for _ in 0..road_count {
            let (one, other, time) = read_edge(input);
            edges.push((one, other, time));
            edges.push((other, one, time));
        }
        for _ in 0..wormhole_count {
            let (from, to, time) = read_edge(input);
            edges.push((from, to, -time));
        }
        answers.push(if has_negative_cycle(place_count, &edges) { "YES" } else { "NO" });
    }
    lines(answers)
}

fn read_edge(input: &mut Input) -> (usize, usize, i64) {
    (input.read(), input.read(), input.read())
}

fn has_negative_cycle(place_count: usize, edges: &[(usize, usize, i64)]) -> bool {
    let mut earliest = vec![0; place_count + 1];
    for _ in 0..place_count {
        let mut has_changed = false;
        for &(from, to, time) in edges {
            if earliest[from] + time < earliest[to] {
                earliest[to] = earliest[from] + time;
                has_changed = true;
            }
        }
        if !has_changed {
            return false;
        }
    }
    true
}

/// A wormhole closes a line of 500 places into a ring that gains no time, or just one second. It
/// takes nearly every round to tell which, in one of the two directions.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let roads = lines((1..500).map(|place| format!("{place} {} 1", place + 1)));
    let mut text = "4\n".to_string();
    for wormhole in ["1 500 499", "1 500 500", "500 1 499", "500 1 500"] {
        text += &format!("500 499 1\n{roads}\n{wormhole}\n");
    }
    vec![("long-rings", text)]
}
