//! 0-1 breadth-first search. Entering an empty room costs nothing and entering a wall costs one.
//! Free steps go to the front of a deque and the others to its back, which keeps it sorted by cost.
//! A cell costs the same from every side, so the first way found to it is the cheapest.
//!
//! O(nm), for a maze of n by m cells.

use std::collections::VecDeque;

use crate::toolbox::{Input, UNREACHED};

pub fn solve(input: &mut Input) -> u64 {
    let cols = input.read();
    let rows = input.read();
    let maze = input.letter_grid(rows, cols);

    let mut walls_broken = maze.same_size(UNREACHED);
    walls_broken[(0, 0)] = 0;
    let mut cheapest_first = VecDeque::from([(0, 0)]);
    while let Some(cell) = cheapest_first.pop_front() {
        for next in maze.neighbours(cell) {
            if walls_broken[next] != UNREACHED {
                continue;
            }
            if maze[next] == b'1' {
                walls_broken[next] = walls_broken[cell] + 1;
                cheapest_first.push_back(next);
            } else {
                walls_broken[next] = walls_broken[cell];
                cheapest_first.push_front(next);
            }
        }
    }
    walls_broken[maze.last_cell()]
}
