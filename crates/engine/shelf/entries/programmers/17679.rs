//! Simulation with each column as a stack, from the bottom up. A round first finds every block in a
//! square of four alike, since squares may overlap, and only then removes them. Taking a block out
//! of its stack makes those above it fall.
//!
//! O((m n)² log(m n)) at most, since each round scans the board and removes four blocks or more.

use std::collections::BTreeSet;

use crate::toolbox::{arguments, Dice};

pub fn solution(_m: usize, n: usize, board: Vec<String>) -> usize {
    let mut columns = vec![Vec::new(); n];
    for row in board.iter().rev() {
        for (col, block) in row.chars().enumerate() {
            columns[col].push(block);
        }
    }

    let mut removed = 0;
    loop {
        let matched = blocks_in_squares(&columns);
        if matched.is_empty() {
            return removed;
        }
        removed += matched.len();
        // The higher blocks go first, so that the lower ones keep their places.
        for (col, height) in matched.into_iter().rev() {
            columns[col].remove(height);
        }
    }
}

/// The column and the height of each block that is part of a square.
fn blocks_in_squares(columns: &[Vec<char>]) -> BTreeSet<(usize, usize)> {
    let mut matched = BTreeSet::new();
    for right in 1..columns.len() {
        let left = right - 1;
        let shared_height = columns[left].len().min(columns[right].len());
        for top in 1..shared_height {
            let square = [(left, top - 1), (left, top), (right, top - 1), (right, top)];
            if square.iter().all(|&(col, height)| columns[col][height] == columns[left][top]) {
                matched.extend(square);
            }
        }
    }
    matched
}

/// The game is played backwards: squares are pushed into the columns, and split the earlier ones.
/// That makes long chains of falls. Blocks that are pushed over the top are lost.
pub fn generate(dice: &mut Dice) -> String {
    let m = dice.size(2..=30);
    let n = dice.size(2..=30);
    let kind_count = dice.pick(&[2, 2, 3, 5, 26]);
    let mut kinds: Vec<char> = ('A'..='Z').collect();
    dice.shuffle(&mut kinds);
    kinds.truncate(kind_count);

    let mut columns: Vec<Vec<char>> = Vec::new();
    for _ in 0..n {
        columns.push((0..m).map(|_| dice.pick(&kinds)).collect());
    }
    for _ in 0..dice.roll(0..=m * n / 4) {
        let left = dice.roll(0..=n - 2);
        let height = dice.roll(0..=m - 2);
        let block = dice.pick(&kinds);
        for column in &mut columns[left..left + 2] {
            column.insert(height, block);
            column.insert(height, block);
        }
    }

    let mut board: Vec<String> = Vec::new();
    for height in (0..m).rev() {
        board.push(columns.iter().map(|column| column[height]).collect());
    }
    arguments![m, n, board]
}
