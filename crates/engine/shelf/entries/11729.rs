//! Recursion. The largest disc can move only when all the others are on the spare peg. So they go
//! there first, then it moves, and then they go on top of it. Moving the others is the same problem
//! with one disc fewer.
//!
//! O(2^n), since there are 2^n - 1 moves.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let disc_count: u32 = input.read();
    let move_count = 2_u32.pow(disc_count) - 1;
    let mut text = move_count.to_string();
    move_tower(disc_count, '1', '3', '2', &mut text);
    text
}

/// Adds a line to `text` for each move.
fn move_tower(disc_count: u32, from: char, to: char, spare: char, text: &mut String) {
    if disc_count == 0 {
        return;
    }
    move_tower(disc_count - 1, from, spare, to, text);
    text.extend(['\n', from, ' ', to]);
    move_tower(disc_count - 1, spare, to, from, text);
}
