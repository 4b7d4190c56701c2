//! The draft's search, done right. It is shared by the attempts whose bug is elsewhere.

use std::collections::VecDeque;

use studylog_kit::trace;

use crate::input::Cube;

/// Marks all that can be reached from the entrance. Returns the moves to the exit, or 0.
// ANCHOR: search
pub fn search(cube: &Cube, visited: &mut Cube) -> i32 {
    if !cube[0][0][0] {
        return 0;
    }
    let mut length = 0;
    visited[0][0][0] = true;
    let mut todo = VecDeque::from([([0, 0, 0], 0)]);
    while let Some((spot, moves)) = todo.pop_front() {
        if spot == [4, 4, 4] {
            length = moves;
        }
        for next in six_around(spot) {
            let [layer, row, col] = next.map(|place| place as usize);
            if is_inside(next) && cube[layer][row][col] && !visited[layer][row][col] {
                visited[layer][row][col] = true;
                trace!(Reached(spot, next, moves + 1)); // ANCHOR: trace
                todo.push_back((next, moves + 1));
            }
        }
    }
    length
}
// ANCHOR_END: search

/// Layer, row and column are signed here, because a move may leave the cube.
pub fn six_around([layer, row, col]: [i32; 3]) -> [[i32; 3]; 6] {
    [
        [layer + 1, row, col],
        [layer, row + 1, col],
        [layer, row, col + 1],
        [layer, row - 1, col],
        [layer, row, col - 1],
        [layer - 1, row, col],
    ]
}

pub fn is_inside(spot: [i32; 3]) -> bool {
    spot.iter().all(|place| (0..5).contains(place))
}
