//! A direct comparison. Each of the eight notes is played once, so only one order goes up all the
//! way and only one goes down. Every other order is mixed.
//!
//! O(1).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> &'static str {
    let notes: Vec<u8> = input.list(8);
    match notes[..] {
        [1, 2, 3, 4, 5, 6, 7, 8] => "ascending",
        [8, 7, 6, 5, 4, 3, 2, 1] => "descending",
        _ => "mixed",
    }
}
