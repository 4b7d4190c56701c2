//! Dijkstra's algorithm finds the least time from village 1 to each village. Those within the limit
//! are counted, and village 1 is among them.
//!
//! O(m log m), for m roads.

use std::collections::HashSet;

use crate::toolbox::{arguments, dijkstra, Dice};

pub fn solution(n: usize, road: Vec<Vec<usize>>, k: u64) -> usize {
    delivery_times(n, &road).into_iter().filter(|&time| time <= k).count()
}

fn delivery_times(villages: usize, roads: &[Vec<usize>]) -> Vec<u64> {
    let mut roads_from = vec![Vec::new(); villages];
    for road in roads {
        let (one, other, time) = (road[0] - 1, road[1] - 1, road[2] as u64);
        roads_from[one].push((other, time));
        roads_from[other].push((one, time));
    }
    dijkstra(&roads_from, 0)
}

pub fn promise(_n: usize, road: Vec<Vec<usize>>, _k: u64) -> Result<(), String> {
    let different: HashSet<_> = road.iter().map(|road| undirected(road)).collect();
    if different.len() < road.len() {
        return Err("a road is given twice".into());
    }
    Ok(())
}

fn undirected(road: &[usize]) -> [usize; 3] {
    [road[0].min(road[1]), road[0].max(road[1]), road[2]]
}

/// The limit is the time to some village or just under it, so that a small error shows.
pub fn generate(dice: &mut Dice) -> String {
    let villages = dice.size(2..=50);
    let longest = dice.pick(&[3, 10, 100, 10_000]);
    let mut order = Vec::from_iter(1..=villages);
    dice.shuffle(&mut order);
    let mut roads = Vec::new();
    // Each village is joined to one shortly before it in the order, so all are connected.
    let reach = dice.pick(&[1, 3, 50]);
    for index in 1..villages {
        let earlier = index - dice.roll(1..=reach.min(index));
        roads.push(vec![order[index], order[earlier], dice.roll(1..=longest)]);
    }
    let many = dice.size(0..=2000 - roads.len());
    for _ in 0..dice.pick(&[many.min(villages / 2), many, many]) {
        dice.shuffle(&mut order);
        roads.push(vec![order[0], order[1], dice.roll(1..=longest)]);
    }
    let mut seen = HashSet::new();
    roads.retain(|road| seen.insert(undirected(road)));
    dice.shuffle(&mut roads);
    let time = dice.pick(&delivery_times(villages, &roads)[1..]);
    let limit = if dice.percent(5) { 500_000 } else { dice.pick(&[time, time, time - 1]) };
    arguments![villages, roads, limit.max(1)]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    let chain = Vec::from_iter((1..50).map(|village| vec![village, village + 1, 10_000]));
    vec![
        ("longest-chain", arguments![50, chain.clone(), 500_000]),
        ("last-village-too-far", arguments![50, chain, 489_999]),
    ]
}
