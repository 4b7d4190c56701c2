//! Every entry that leaves the heap has its buses tried.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use studylog_kit::{trace, Scanner};
use studylog_problem::step;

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
        for &(next, fare) in &buses_from[city] {
            step(); // ANCHOR: step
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
