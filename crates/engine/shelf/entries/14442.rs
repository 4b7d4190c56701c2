//! Breadth-first search, where a state is a cell and the number of walls broken so far. States come
//! in order of distance. So a later visit to a cell is of use only if it has broken fewer walls
//! than every earlier visit, and one number for each cell is all that must be remembered.
//!
//! O(nmk), since a cell is visited at most k + 1 times.

use std::collections::VecDeque;

use crate::toolbox::Input;

const WALL: u8 = b'1';

pub fn solve(input: &mut Input) -> i32 {
    let rows = input.read();
    let cols = input.read();
    let most_breaks: u8 = input.read();
    let map = input.letter_grid(rows, cols);

    // Starting just above the limit also keeps out the paths that break too many walls.
    let mut fewest_breaks = map.same_size(most_breaks + 1);
    fewest_breaks[(0, 0)] = 0;
    let mut queue = VecDeque::from([((0, 0), 0, 1)]);
    while let Some((cell, breaks, distance)) = queue.pop_front() {
        if cell == map.last_cell() {
            return distance;
        }
        for next in map.neighbours(cell) {
            let next_breaks = if map[next] == WALL { breaks + 1 } else { breaks };
            if next_breaks < fewest_breaks[next] {
                fewest_breaks[next] = next_breaks;
                queue.push_back((next, next_breaks, distance + 1));
            }
        }
    }
    -1
}
