//! Dijkstra's algorithm. The cities are the vertices and each bus is a one-way edge. No fare is
//! negative, so the cities can be settled from the cheapest to the dearest. Many buses may join
//! the same two cities, so it matters that each city's buses are tried only once.
//!
//! O(n + m log m), for n cities and m buses.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use studylog_kit::{trace, Scanner};

// ANCHOR: solve
pub fn solve(text: &str) -> u32 {
    let mut input = Scanner::new(text);
    let city_count: usize = input.read();
    let bus_count: usize = input.read();
    let mut buses_from = vec![Vec::new(); city_count + 1];
    for _ in 0..bus_count {
        let from: usize = input.read();
        let to: usize = input.read();
        let fare: u32 = input.read();
        buses_from[from].push((to, fare));
    }
    let start: usize = input.read();
    let goal: usize = input.read();

    let mut cheapest = vec![u32::MAX; city_count + 1];
    cheapest[start] = 0;
    let mut todo = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, city))) = todo.pop() {
        if cost > cheapest[city] {
            trace!(Done(cost, city, cheapest.clone())); // ANCHOR: trace
            continue;
        }
        for &(next, fare) in &buses_from[city] {
            trace!(TriedBus); // ANCHOR: trace
            let new_cost = cost + fare;
            if new_cost < cheapest[next] {
                cheapest[next] = new_cost;
                todo.push(Reverse((new_cost, next)));
                trace!(Pushed(new_cost, next)); // ANCHOR: trace
            }
        }
        trace!(Done(cost, city, cheapest.clone())); // ANCHOR: trace
    }
    cheapest[goal]
}
// ANCHOR_END: solve
