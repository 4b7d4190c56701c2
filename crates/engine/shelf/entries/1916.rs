//! Dijkstra's algorithm. The cities are the vertices and each bus is a one-way edge. No fare is
//! negative, so the cities can be settled from the cheapest to the dearest. Many buses may join
//! the same two cities, so it matters that each city's buses are tried only once.
//!
//! O(n + m log m), for n cities and m buses.

use crate::toolbox::{dijkstra, lines, Input};

pub fn solve(input: &mut Input) -> u64 {
    let city_count: usize = input.read();
    let bus_count: usize = input.read();
    let mut buses_from = vec![Vec::new(); city_count + 1];
    for _ in 0..bus_count {
        let from: usize = input.read();
        let to = input.read();
        let fare = input.read();
        buses_from[from].push((to, fare));
    }
    let start = input.read();
    let goal: usize = input.read();
    dijkstra(&buses_from, start)[goal]
}

/// Each bus into city 2 is cheaper than the last, so the city enters the heap 50,000 times. A
/// search that works through the outdated entries tries its 50,000 onward buses for each.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let arriving = lines((1..=50_000).rev().map(|fare| format!("1 2 {fare}")));
    let onward = "2 3 0\n".repeat(50_000);
    vec![("ever-cheaper-buses", format!("3\n100000\n{arriving}\n{onward}1 3\n"))]
}
