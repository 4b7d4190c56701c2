//! Simulation of every placing of the three archers. The enemies stay where they are and the castle
//! moves up a row each turn, which comes to the same. All three archers aim before any enemy falls,
//! since they may well pick the same one.
//!
//! O(m³ · n · nm).

use crate::toolbox::{Cell, Grid, Input};

pub fn solve(input: &mut Input) -> usize {
    let rows = input.read();
    let cols = input.read();
    let range = input.read();
    let field: Grid<u8> = input.grid(rows, cols);
    let enemies: Vec<Cell> = field.cells().filter(|&cell| field[cell] == 1).collect();

    let mut most_kills = 0;
    for left in 0..cols {
        for middle in left + 1..cols {
            for right in middle + 1..cols {
                let kills = play(enemies.clone(), rows, [left, middle, right], range);
                most_kills = most_kills.max(kills);
            }
        }
    }
    most_kills
}

/// How many enemies fall to archers in these columns.
fn play(mut enemies: Vec<Cell>, rows: usize, archer_cols: [usize; 3], range: usize) -> usize {
    let mut kills = 0;
    for castle_row in (1..=rows).rev() {
        enemies.retain(|&(row, _)| row < castle_row);
        let targets = archer_cols.map(|col| aim(&enemies, (castle_row, col), range));
        let count_before = enemies.len();
        enemies.retain(|&enemy| !targets.contains(&Some(enemy)));
        kills += count_before - enemies.len();
    }
    kills
}

/// The nearest enemy within range, and the leftmost one if several are as near.
fn aim(enemies: &[Cell], (archer_row, archer_col): Cell, range: usize) -> Option<Cell> {
    let mut target = None;
    let mut best_rank = (usize::MAX, usize::MAX);
    for &(row, col) in enemies {
        let distance = archer_row - row + archer_col.abs_diff(col);
        if distance <= range && (distance, col) < best_rank {
            best_rank = (distance, col);
            target = Some((row, col));
        }
    }
    target
}
