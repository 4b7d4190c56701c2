//! Breadth-first search, with the knight's eight jumps as the edges. The squares are met in order
//! of the jumps that they take, so the first way to the goal is the shortest. On a board of four by
//! four or more, a knight can get to every square.
//!
//! O(n²) for each test.

use std::collections::VecDeque;

use crate::toolbox::{lines, Cell, Grid, Input, UNREACHED};

const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let size = input.read();
        let start = (input.read(), input.read());
        let goal = (input.read(), input.read());
        answers.push(fewest_jumps(size, start, goal));
    }
    lines(answers)
}

fn fewest_jumps(size: usize, start: Cell, goal: Cell) -> u64 {
    let mut jumps = Grid::from_fn(size, size, |_| UNREACHED);
    jumps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(square) = queue.pop_front() {
        if square == goal {
            break;
        }
        for next in jumps.reachable(square, &JUMPS) {
            if jumps[next] == UNREACHED {
                jumps[next] = jumps[square] + 1;
                queue.push_back(next);
            }
        }
    }
    jumps[goal]
}
