//! Breadth-first search from all the land at once. Every island grows over the sea, so each cell
//! learns its nearest island and how far that is. Where cells of two islands touch, their distances
//! add up to a bridge, and the shortest bridge must cross such a border.
//!
//! O(n²).

use std::collections::VecDeque;

use crate::toolbox::{Cell, Grid, Input};

pub fn solve(input: &mut Input) -> u32 {
    let size = input.read();
    let map: Grid<u8> = input.grid(size, size);
    let mut island = label_islands(&map);

    let mut distance = map.same_size(0);
    let mut queue = VecDeque::from_iter(map.cells().filter(|&cell| map[cell] == 1));
    let mut shortest = u32::MAX;
    while let Some(cell) = queue.pop_front() {
        for next in map.neighbours(cell) {
            if island[next].is_none() {
                island[next] = island[cell];
                distance[next] = distance[cell] + 1;
                queue.push_back(next);
            } else if island[next] != island[cell] {
                shortest = shortest.min(distance[cell] + distance[next]);
            }
        }
    }
    shortest
}

/// An island is named after its first cell. The sea has no label.
fn label_islands(map: &Grid<u8>) -> Grid<Option<Cell>> {
    let mut island = map.same_size(None);
    for first in map.cells() {
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            if map[cell] == 1 && island[cell].is_none() {
                island[cell] = Some(first);
                stack.extend(map.neighbours(cell));
            }
        }
    }
    island
}
