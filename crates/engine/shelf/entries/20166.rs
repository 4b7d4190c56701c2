//! Depth-first search, done once for all the words. Every prefix of a wanted word gets a counter,
//! and each walk adds one to the counter of what it spells. A walk that spells no such prefix can
//! never become a wanted word, so it goes no further.
//!
//! O(nm · 8⁴ + k), for k words of at most five letters.

use std::collections::HashMap;

use crate::toolbox::{lines, Cell, Grid, Input};

const LONGEST_WORD: usize = 5;

type WalkCounts<'a> = HashMap<&'a str, usize>;

pub fn solve(input: &mut Input) -> String {
    let rows = input.read();
    let cols = input.read();
    let word_count: usize = input.read();
    let world = input.letter_grid(rows, cols);

    let mut words = Vec::new();
    let mut walk_counts = WalkCounts::new();
    for _ in 0..word_count {
        let word = input.word();
        words.push(word);
        for length in 1..=word.len() {
            walk_counts.insert(&word[..length], 0);
        }
    }

    for start in world.cells() {
        walk(&world, start, &mut String::new(), &mut walk_counts);
    }
    lines(words.iter().map(|word| walk_counts[word]))
}

fn walk(world: &Grid<u8>, cell: Cell, spelled: &mut String, walk_counts: &mut WalkCounts) {
    spelled.push(char::from(world[cell]));
    if let Some(count) = walk_counts.get_mut(spelled.as_str()) {
        *count += 1;
        if spelled.len() < LONGEST_WORD {
            for row in around(cell.0, world.rows()) {
                for col in around(cell.1, world.cols()) {
                    if (row, col) != cell {
                        walk(world, (row, col), spelled, walk_counts);
                    }
                }
            }
        }
    }
    spelled.pop();
}

/// A row or a column with the two beside it, in a world whose edges wrap round.
fn around(index: usize, size: usize) -> [usize; 3] {
    [(index + size - 1) % size, index, (index + 1) % size]
}
