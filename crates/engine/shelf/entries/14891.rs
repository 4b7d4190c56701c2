//! Simulation. A turn spreads left and right from its gear for as long as the touching teeth
//! differ, and changes direction at each gear. All the gears move at once, so every gear's
//! direction is decided before any of them is turned.
//!
//! O(k), for k turns.

use crate::toolbox::Input;

const GEAR_COUNT: usize = 4;
const SOUTH: u8 = b'1';
const CLOCKWISE: i32 = 1;
const ANTICLOCKWISE: i32 = -1;

// The teeth of a gear are listed clockwise from the top.
const TOP: usize = 0;
const RIGHT: usize = 2;
const LEFT: usize = 6;

pub fn solve(input: &mut Input) -> u32 {
    let mut gears = Vec::from_iter((0..GEAR_COUNT).map(|_| input.word().as_bytes().to_vec()));
    let turn_count: usize = input.read();
    for _ in 0..turn_count {
        let number: usize = input.read();
        let direction = input.read();
        turn(&mut gears, number - 1, direction);
    }

    let mut score = 0;
    for (index, teeth) in gears.iter().enumerate() {
        if teeth[TOP] == SOUTH {
            score += 1 << index;
        }
    }
    score
}

fn turn(gears: &mut [Vec<u8>], driven: usize, direction: i32) {
    // A gear that stands still has direction 0, and so passes 0 on.
    let mut directions = [0; GEAR_COUNT];
    directions[driven] = direction;
    for gear in driven + 1..GEAR_COUNT {
        if gears[gear - 1][RIGHT] != gears[gear][LEFT] {
            directions[gear] = -directions[gear - 1];
        }
    }
    for gear in (0..driven).rev() {
        if gears[gear][RIGHT] != gears[gear + 1][LEFT] {
            directions[gear] = -directions[gear + 1];
        }
    }

    for (teeth, direction) in gears.iter_mut().zip(directions) {
        match direction {
            CLOCKWISE => teeth.rotate_right(1),
            ANTICLOCKWISE => teeth.rotate_left(1),
            _ => {}
        }
    }
}
