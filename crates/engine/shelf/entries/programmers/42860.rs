//! Letters and the cursor are counted apart. Each letter is reached upwards or downwards, whichever
//! is shorter. The cursor may leave out one run of A's. It covers what lies on one side of that
//! run, comes back, and covers the other side. Every run is tried, with either side first.
//!
//! O(n²), for n letters.

use crate::toolbox::{arguments, Dice};

pub fn solution(name: String) -> usize {
    let letter_moves: usize = name.bytes().map(moves_to_letter).sum();
    letter_moves + cursor_moves(name.as_bytes())
}

fn moves_to_letter(letter: u8) -> usize {
    let upwards = usize::from(letter - b'A');
    upwards.min(26 - upwards)
}

fn cursor_moves(name: &[u8]) -> usize {
    let mut fewest = usize::MAX;
    for rightwards in 0..name.len() {
        let rest = &name[rightwards + 1..];
        let skipped = rest.iter().take_while(|&&letter| letter == b'A').count();
        let leftwards = rest.len() - skipped;
        // The side that comes first is walked twice, so it had better be the shorter one.
        let way_back = rightwards.min(leftwards);
        fewest = fewest.min(rightwards + leftwards + way_back);
    }
    fewest
}

/// Only runs of A's make the cursor's way a choice, so many letters are A.
pub fn generate(dice: &mut Dice) -> String {
    let percent_of_a = dice.pick(&[10, 50, 65, 80]);
    let others = dice.pick(&["B", "BMNOZ", "BCDEFGHIJKLMNOPQRSTUVWXYZ"]).as_bytes();
    let mut name = String::new();
    for _ in 0..dice.size(1..=20) {
        let letter = if dice.percent(percent_of_a) { b'A' } else { dice.pick(others) };
        name.push(char::from(letter));
    }
    arguments![name]
}
