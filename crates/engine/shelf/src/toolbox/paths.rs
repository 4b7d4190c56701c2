//! Searches of graphs and grids, for the problems that need one just as the textbook has it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use studylog_kit::{Cell, Grid};

/// The distance to a place that no path leads to.
pub const UNREACHED: u64 = u64::MAX;

/// The least cost from `start` to each vertex, in O(E log E). An edge is its end and its cost.
pub fn dijkstra(edges_from: &[Vec<(usize, u64)>], start: usize) -> Vec<u64> {
    let mut distance = vec![UNREACHED; edges_from.len()];
    distance[start] = 0;
    let mut nearest_first = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((so_far, vertex))) = nearest_first.pop() {
        // A cheaper way to the vertex has been found since this entry was pushed.
        if so_far > distance[vertex] {
            continue;
        }
        for &(next, cost) in &edges_from[vertex] {
            if so_far + cost < distance[next] {
                distance[next] = so_far + cost;
                nearest_first.push(Reverse((distance[next], next)));
            }
        }
    }
    distance
}

/// The fewest steps through open cells from any of `starts` to each cell, by breadth-first search.
/// A step goes up, down, left or right.
pub fn steps_from(is_open: &Grid<bool>, starts: &[Cell]) -> Grid<u64> {
    let mut steps = is_open.same_size(UNREACHED);
    let mut queue = VecDeque::new();
    for &start in starts {
        steps[start] = 0;
        queue.push_back(start);
    }
    while let Some(cell) = queue.pop_front() {
        for next in is_open.neighbours(cell) {
            if is_open[next] && steps[next] == UNREACHED {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

/// The size of each region of marked cells that are joined by their sides, by flood fill.
pub fn region_sizes(mut is_marked: Grid<bool>) -> Vec<usize> {
    let mut sizes = Vec::new();
    for start in is_marked.cells() {
        if !is_marked[start] {
            continue;
        }
        is_marked[start] = false;
        let mut size = 0;
        let mut stack = vec![start];
        while let Some(cell) = stack.pop() {
            size += 1;
            for next in is_marked.neighbours(cell) {
                if is_marked[next] {
                    is_marked[next] = false;
                    stack.push(next);
                }
            }
        }
        sizes.push(size);
    }
    sizes
}
