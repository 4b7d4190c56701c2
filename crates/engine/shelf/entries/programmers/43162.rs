//! Union-find. Each computer starts as a network of its own, and each link that joins two different
//! networks leaves one network fewer.
//!
//! O(n²), to read the matrix.

use crate::toolbox::{arguments, Dice, DisjointSets};

pub fn solution(n: usize, computers: Vec<Vec<u32>>) -> usize {
    let mut networks = DisjointSets::new(n);
    let mut network_count = n;
    for (computer, links) in computers.iter().enumerate() {
        for (other, &link) in links.iter().enumerate() {
            if link == 1 && networks.union(computer, other) {
                network_count -= 1;
            }
        }
    }
    network_count
}

/// A random matrix is nearly always one network, so links are made only within groups. Each group
/// is a path or a tree in shuffled order, and sometimes has more links.
pub fn generate(dice: &mut Dice) -> String {
    let n = dice.size(1..=200);
    let mut order: Vec<usize> = (0..n).collect();
    dice.shuffle(&mut order);
    let group_count = dice.pick(&[1, 2, 3, n / 4 + 1, n]);
    let is_path = dice.percent(40);
    let extra_percent = dice.pick(&[0, 0, 0, 20, 100]);

    let mut groups: Vec<Vec<usize>> = vec![Vec::new(); group_count];
    let mut computers = vec![vec![0; n]; n];
    for computer in order {
        computers[computer][computer] = 1;
        let group = &mut groups[dice.roll(0..=group_count - 1)];
        if let Some(&newest) = group.last() {
            let parent = if is_path { newest } else { dice.pick(group) };
            for &other in group.iter() {
                if other == parent || dice.percent(extra_percent) {
                    computers[computer][other] = 1;
                    computers[other][computer] = 1;
                }
            }
        }
        group.push(computer);
    }
    arguments![n, computers]
}
