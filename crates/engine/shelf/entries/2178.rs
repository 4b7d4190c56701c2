//! Breadth-first search. Cells leave the queue in order of distance, so the first path to reach a
//! cell is a shortest one. A cell is marked when it enters the queue, which keeps it from entering
//! twice.
//!
//! O(nm).

use std::collections::VecDeque;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let rows = input.read();
    let cols = input.read();
    let maze = input.letter_grid(rows, cols);

    // A path's length counts its first cell too, so 0 is free to mean "not reached".
    let mut length = maze.same_size(0);
    length[(0, 0)] = 1;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some(cell) = queue.pop_front() {
        for next in maze.neighbours(cell) {
            if maze[next] == b'1' && length[next] == 0 {
                length[next] = length[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    length[maze.last_cell()]
}
