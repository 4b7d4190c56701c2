//! Union-find. A trip may pass through any city any number of times, so the order of the plan does
//! not matter. It is possible exactly when all its cities are in one connected component.
//!
//! About O(n² + m), for n cities and a plan of m.

use crate::toolbox::{DisjointSets, Input};

pub fn solve(input: &mut Input) -> &'static str {
    let city_count: usize = input.read();
    let plan_length = input.read();
    let mut cities = DisjointSets::new(city_count + 1);
    for from in 1..=city_count {
        for to in 1..=city_count {
            if input.word() == "1" {
                cities.union(from, to);
            }
        }
    }

    let plan: Vec<usize> = input.list(plan_length);
    let component = cities.find(plan[0]);
    for city in plan {
        if cities.find(city) != component {
            return "NO";
        }
    }
    "YES"
}
