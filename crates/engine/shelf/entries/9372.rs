//! A fact about spanning trees. The flights that are taken must connect all n countries, which
//! needs at least n - 1 of them. The network is connected, so it has a spanning tree, and that has
//! exactly n - 1. Which flights there are does not matter.
//!
//! O(m) for each test, to read past its m flights.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let country_count: usize = input.read();
        let flight_count: usize = input.read();
        for _ in 0..flight_count {
            let _from = input.word();
            let _to = input.word();
        }
        answers.push(country_count - 1);
    }
    lines(answers)
}
