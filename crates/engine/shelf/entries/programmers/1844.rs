//! Breadth-first search from the top left cell reaches each open cell in the fewest steps. The
//! answer counts cells, and a path has one more of those than it has steps.
//!
//! O(n m), for n rows and m columns.

use crate::toolbox::{arguments, steps_from, Dice, Grid, UNREACHED};

const WALL: u32 = 0;
const OPEN: u32 = 1;

pub fn solution(maps: Vec<Vec<u32>>) -> i64 {
    let is_open = Grid::from_fn(maps.len(), maps[0].len(), |(row, col)| maps[row][col] == OPEN);
    let steps = steps_from(&is_open, &[(0, 0)])[is_open.last_cell()];
    if steps == UNREACHED {
        return -1;
    }
    steps as i64 + 1
}

/// A map is either scattered with walls or winding. Only a winding one is likely to force a path
/// to go up or left.
pub fn generate(dice: &mut Dice) -> String {
    let rows = dice.size(1..=100);
    let cols = dice.size(1..=100).max(if rows == 1 { 2 } else { 1 });
    let mut maps = match dice.roll(0..=3) {
        0 => winding(dice, rows, cols),
        1 => transposed(&winding(dice, cols, rows)),
        _ => scattered(dice, rows, cols),
    };
    maps[0][0] = OPEN;
    maps[rows - 1][cols - 1] = OPEN;
    arguments![maps]
}

fn scattered(dice: &mut Dice, rows: usize, cols: usize) -> Vec<Vec<u32>> {
    let wall_share = dice.pick(&[5, 20, 30, 40]);
    let mut maps = vec![vec![OPEN; cols]; rows];
    for cell in maps.iter_mut().flatten() {
        if dice.percent(wall_share) {
            *cell = WALL;
        }
    }
    maps
}

/// Every other row is a wall with a door or two in it.
fn winding(dice: &mut Dice, rows: usize, cols: usize) -> Vec<Vec<u32>> {
    let mut maps = vec![vec![OPEN; cols]; rows];
    for wall in maps.iter_mut().skip(1).step_by(2) {
        wall.fill(WALL);
        for _ in 0..dice.roll(1..=2) {
            wall[dice.roll(0..=cols - 1)] = OPEN;
        }
    }
    maps
}

fn transposed(maps: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let column = |col: usize| maps.iter().map(|row| row[col]).collect();
    (0..maps[0].len()).map(column).collect()
}

/// An open field has the most paths, which swamp a search that marks its cells too late.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let field = vec![vec![OPEN; 100]; 100];
    let mut walled_goal = field.clone();
    walled_goal[98][99] = WALL;
    walled_goal[99][98] = WALL;
    vec![("open-field", arguments![field]), ("walled-goal", arguments![walled_goal])]
}
