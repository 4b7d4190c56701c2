//! The fares are kept in a map, with one fare for each pair of cities.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use studylog_kit::Scanner;

// ANCHOR: solve
pub fn solve(text: &str) -> u32 {
    let mut input = Scanner::new(text);
    let city_count: usize = input.read();
    let bus_count: usize = input.read();
    let mut buses_from = vec![HashMap::new(); city_count + 1];
    for _ in 0..bus_count {
        let from: usize = input.read();
        let to: usize = input.read();
        let fare: u32 = input.read();
        buses_from[from].insert(to, fare);
    }
    let start: usize = input.read();
    let goal: usize = input.read();

    let mut cheapest = vec![u32::MAX; city_count + 1];
    cheapest[start] = 0;
    let mut todo = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, city))) = todo.pop() {
        if cost > cheapest[city] {
            continue;
        }
        for (&next, &fare) in &buses_from[city] {
            let new_cost = cost + fare;
            if new_cost < cheapest[next] {
                cheapest[next] = new_cost;
                todo.push(Reverse((new_cost, next)));
            }
        }
    }
    cheapest[goal]
}
// ANCHOR_END: solve
