//! There are few wires, so each is cut in turn. Union-find joins the towers along the other wires,
//! and the towers that are still joined to tower 1 make one of the two parts.
//!
//! Nearly O(n²), for n towers.

use crate::toolbox::DisjointSets;

pub fn solution(n: usize, wires: Vec<Vec<usize>>) -> usize {
    let mut least_difference = n;
    for cut in &wires {
        let mut parts = DisjointSets::new(n + 1);
        for wire in &wires {
            if wire != cut {
                parts.union(wire[0], wire[1]);
            }
        }
        let first_part = parts.find(1);
        let size = (1..=n).filter(|&tower| parts.find(tower) == first_part).count();
        least_difference = least_difference.min(size.abs_diff(n - size));
    }
    least_difference
}
