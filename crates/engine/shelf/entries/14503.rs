//! Simulation. A clean cell is marked differently from a wall, because the robot may back over the
//! one but not the other. With a dirty cell beside it, the robot always turns before it looks
//! ahead, even if that cell is already in front.
//!
//! O(nm (n + m)) at most, since it backs along one straight line between two cleanings.

use crate::toolbox::{Cell, Grid, Input};

const DIRTY: u8 = 0;
const WALL: u8 = 1;
const CLEAN: u8 = 2;

pub fn solve(input: &mut Input) -> usize {
    let rows = input.read();
    let cols = input.read();
    let mut robot: Cell = (input.read(), input.read());
    let mut direction: u8 = input.read();
    let mut room: Grid<u8> = input.grid(rows, cols);

    let mut cleaned = 0;
    loop {
        if room[robot] == DIRTY {
            room[robot] = CLEAN;
            cleaned += 1;
        }
        if room.neighbours(robot).any(|cell| room[cell] == DIRTY) {
            // Three quarter turns to the right make one to the left.
            direction = (direction + 3) % 4;
            let ahead = step(robot, direction);
            if room[ahead] == DIRTY {
                robot = ahead;
            }
        } else {
            let behind = step(robot, (direction + 2) % 4);
            if room[behind] == WALL {
                return cleaned;
            }
            robot = behind;
        }
    }
}

/// Directions go clockwise from north. The room is walled all round, so a step never leaves it.
fn step((row, col): Cell, direction: u8) -> Cell {
    match direction {
        0 => (row - 1, col),
        1 => (row, col + 1),
        2 => (row + 1, col),
        _ => (row, col - 1),
    }
}
