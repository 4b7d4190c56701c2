//! A binary tree, kept as two lists so that it is made and shrunk like any other list.
//!
//! One list has the nodes' values from left to right, so `increasing` makes it a search tree. The other
//! gives each node a rank. The node of least rank is the root, and the nodes on either side of it form
//! its two subtrees in the same way. Any ranks make a tree, and so do those that are left after a cut.

use std::collections::VecDeque;

use crate::error::Span;
use crate::syntax::{Bounds, Cell, Field, Shape, Spelling};

const GREATEST_RANK: i128 = 1 << 30;

/// The positions of a node's left and right child.
type Children = [Option<usize>; 2];

/// The field of the ranks, which takes the slot after that of the values.
pub fn shape_field(span: Span, of_values: &Shape) -> Field {
    let ranges = vec![Bounds::constant(0, GREATEST_RANK, span)];
    let cell = Cell { ranges, spelling: Spelling::Integer };
    Field { shape: of_values.clone(), ..Field::single("", span, cell) }
}

/// The tree as LeetCode writes it: level by level, with `None` for a missing child but not at the end.
pub fn by_levels(values: &[i64], ranks: &[i64]) -> Vec<Option<i64>> {
    let mut children: Vec<Children> = vec![[None; 2]; values.len().min(ranks.len())];
    // This is the path from the root to the rightmost node so far.
    let mut right_edge: Vec<usize> = Vec::new();
    for node in 0..children.len() {
        while let Some(below) = right_edge.pop_if(|last| ranks[*last] > ranks[node]) {
            children[node][0] = Some(below);
        }
        if let Some(&parent) = right_edge.last() {
            children[parent][1] = Some(node);
        }
        right_edge.push(node);
    }

    let mut levels = Vec::new();
    let mut queue = VecDeque::from([right_edge.first().copied()]);
    while let Some(place) = queue.pop_front() {
        levels.push(place.map(|node| values[node]));
        if let Some(node) = place {
            queue.extend(children[node]);
        }
    }
    while levels.last() == Some(&None) {
        levels.pop();
    }
    levels
}

/// The values and the ranks of a tree that is written by levels. `None` if a node has no parent.
pub fn from_levels(levels: &[Option<i64>]) -> Option<(Vec<i64>, Vec<i64>)> {
    let mut children: Vec<Children> = vec![[None; 2]; levels.len()];
    let mut depths = vec![0; levels.len()];
    let mut free_places = VecDeque::new();
    for (node, value) in levels.iter().enumerate() {
        let place = free_places.pop_front();
        if value.is_none() {
            continue;
        }
        if node > 0 {
            let (parent, side): (usize, usize) = place?;
            children[parent][side] = Some(node);
            depths[node] = depths[parent] + 1;
        }
        free_places.extend([(node, 0), (node, 1)]);
    }

    let mut values = Vec::new();
    let mut ranks = Vec::new();
    let mut ancestors = Vec::new();
    let mut next = levels.first().copied().flatten().map(|_| 0);
    loop {
        while let Some(node) = next {
            ancestors.push(node);
            next = children[node][0];
        }
        let Some(node) = ancestors.pop() else { return Some((values, ranks)) };
        values.extend(levels[node]);
        ranks.push(depths[node]);
        next = children[node][1];
    }
}
