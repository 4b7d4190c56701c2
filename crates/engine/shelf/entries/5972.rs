//! Dijkstra's algorithm. The barns are the vertices, and a road is an edge in both directions that
//! costs its number of cows. No cost is negative, so the nearest barn that is still waiting cannot
//! be reached more cheaply by way of another.
//!
//! O(n + m log m), for n barns and m roads.

use crate::toolbox::{dijkstra, Input};

pub fn solve(input: &mut Input) -> u64 {
    let barn_count: usize = input.read();
    let road_count: usize = input.read();
    let mut roads_from = vec![Vec::new(); barn_count + 1];
    for _ in 0..road_count {
        let one: usize = input.read();
        let other: usize = input.read();
        let cows: u64 = input.read();
        roads_from[one].push((other, cows));
        roads_from[other].push((one, cows));
    }
    dijkstra(&roads_from, 1)[barn_count]
}
