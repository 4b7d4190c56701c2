//! Breadth-first search from the destination. Roads go both ways, so a single search gives the time
//! from every source.
//!
//! O(n + m), for n regions and m roads.

use std::collections::{BTreeSet, VecDeque};

use crate::toolbox::{arguments, Dice};

const NO_WAY: i32 = -1;

pub fn solution(
    n: usize,
    roads: Vec<Vec<usize>>,
    sources: Vec<usize>,
    destination: usize,
) -> Vec<i32> {
    let mut neighbours = vec![Vec::new(); n + 1];
    for road in roads {
        neighbours[road[0]].push(road[1]);
        neighbours[road[1]].push(road[0]);
    }

    let mut time_from = vec![NO_WAY; n + 1];
    time_from[destination] = 0;
    let mut queue = VecDeque::from([destination]);
    while let Some(region) = queue.pop_front() {
        for &next in &neighbours[region] {
            if time_from[next] == NO_WAY {
                time_from[next] = time_from[region] + 1;
                queue.push_back(next);
            }
        }
    }
    sources.into_iter().map(|source| time_from[source]).collect()
}

pub fn generate(dice: &mut Dice) -> String {
    let n = dice.size(3..=100_000);
    let mut regions: Vec<usize> = (1..=n).collect();
    dice.shuffle(&mut regions);

    // Roads join regions that are near each other in the shuffled order. A short reach makes long
    // ways, and few tries leave some regions cut off.
    let reach = dice.pick(&[2, 5, n]);
    let tries = dice.pick(&[n / 2, n, 2 * n, 5 * n - 2]);
    let mut pairs = BTreeSet::from([(0, 1), (1, 2)]);
    for _ in 0..tries {
        let one = dice.roll(0..=n - 2);
        let other = dice.roll(one + 1..=(one + reach).min(n - 1));
        pairs.insert((one, other));
    }
    let mut roads = Vec::new();
    for (one, other) in pairs {
        let mut road = vec![regions[one], regions[other]];
        dice.shuffle(&mut road);
        roads.push(road);
    }
    dice.shuffle(&mut roads);

    let destination = dice.pick(&regions);
    let source_count = dice.size(1..=n.min(500));
    dice.shuffle(&mut regions);
    let sources = regions[..source_count].to_vec();
    arguments![n, roads, sources, destination]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![("long-chain", chain(1)), ("most-roads", chain(5))]
}

/// Each region has roads to the next `reach` regions, and the sources lie far from the destination.
fn chain(reach: usize) -> String {
    let n: usize = 100_000;
    let mut roads = Vec::new();
    for region in 1..n {
        for next in region + 1..=(region + reach).min(n) {
            roads.push(vec![region, next]);
        }
    }
    let sources: Vec<usize> = (1..=500).collect();
    arguments![n, roads, sources, n]
}
