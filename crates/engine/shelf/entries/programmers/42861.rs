//! Kruskal's algorithm for a minimum spanning tree. Take the bridges from the cheapest up, and
//! build each one whose islands are not yet connected.
//!
//! O(m log m), for m possible bridges.

use crate::toolbox::{arguments, Dice, DisjointSets};

pub fn solution(n: usize, costs: Vec<Vec<usize>>) -> usize {
    let mut bridges: Vec<_> = costs.iter().map(|row| (row[2], row[0], row[1])).collect();
    bridges.sort_unstable();

    let mut connected = DisjointSets::new(n);
    let mut total_cost = 0;
    for (cost, island, other) in bridges {
        if connected.union(island, other) {
            total_cost += cost;
        }
    }
    total_cost
}

pub fn promise(n: usize, costs: Vec<Vec<usize>>) -> Result<(), String> {
    let mut connected = DisjointSets::new(n);
    for row in costs {
        connected.union(row[0], row[1]);
    }
    if (1..n).any(|island| connected.find(island) != connected.find(0)) {
        return Err("an island cannot be reached".into());
    }
    Ok(())
}

/// A path or a random tree connects the islands, and some share of the other pairs is added to it.
pub fn generate(dice: &mut Dice) -> String {
    let n = dice.size(1..=100);
    let mut islands: Vec<usize> = (0..n).collect();
    dice.shuffle(&mut islands);
    let is_path = dice.percent(30);
    let extra_percent = dice.pick(&[0, 5, 30, 60, 100]);
    let greatest_cost = dice.pick(&[2, 9, 100, 10_000]);

    let mut costs = Vec::new();
    for newest in 1..n {
        let parent = if is_path { newest - 1 } else { dice.roll(0..=newest - 1) };
        for earlier in 0..newest {
            if earlier == parent || dice.percent(extra_percent) {
                let mut ends = [islands[earlier], islands[newest]];
                dice.shuffle(&mut ends);
                costs.push(vec![ends[0], ends[1], dice.roll(1..=greatest_cost)]);
            }
        }
    }
    dice.shuffle(&mut costs);
    arguments![n, costs]
}
