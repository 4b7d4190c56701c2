//! A sweep over the times. Classes that run at the same moment each need a room, and a new room is
//! only ever needed when all the others are busy. So the answer is the most classes that run at
//! once, and that count can only rise when a class starts.
//!
//! O(n log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let class_count: usize = input.read();
    let mut starts: Vec<u32> = Vec::new();
    let mut finishes: Vec<u32> = Vec::new();
    for _ in 0..class_count {
        starts.push(input.read());
        finishes.push(input.read());
    }
    starts.sort_unstable();
    finishes.sort_unstable();

    let mut rooms = 0;
    let mut finished = 0;
    for (started, now) in (1..).zip(starts) {
        // A class that finishes at this very moment has already freed its room.
        while finishes[finished] <= now {
            finished += 1;
        }
        rooms = rooms.max(started - finished);
    }
    rooms
}
