//! Greedy. Team B's numbers are taken from the least up, and each plays the least of team A that is
//! still unbeaten. A number that cannot beat that one can beat no other, and is given up.
//!
//! O(n log n), for teams of n.

use crate::toolbox::arguments;

pub fn solution(mut team_a: Vec<u32>, mut team_b: Vec<u32>) -> usize {
    team_a.sort();
    team_b.sort();
    let mut wins = 0;
    for number in team_b {
        if number > team_a[wins] {
            wins += 1;
        }
    }
    wins
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    let low = Vec::from_iter(1..=100_000);
    let high = Vec::from_iter(100_001..=200_000);
    vec![("no-wins", arguments![high.clone(), low.clone()]), ("all-wins", arguments![low, high])]
}
