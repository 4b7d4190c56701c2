//! Breadth-first search from the destination. Roads go both ways, so a single search gives the time
//! from every source.
//!
//! O(n + m), for n regions and m roads.

use std::collections::VecDeque;

use crate::toolbox::arguments;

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
