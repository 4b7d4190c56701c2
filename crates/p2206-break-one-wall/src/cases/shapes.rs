//! Maps that push one quantity to its limit. `true` is a wall.

use studylog_kit::Grid;

pub fn open(rows: usize, cols: usize) -> Grid<bool> {
    Grid::from_fn(rows, cols, |_| false)
}

/// The most walls that can each be reached from all four sides.
pub fn pillars(side: usize) -> Grid<bool> {
    Grid::from_fn(side, side, |(row, col)| row % 2 == 1 && col % 2 == 1)
}

/// Walls `depth` thick round the goal.
pub fn fenced_goal(walls: Grid<bool>, depth: usize) -> Grid<bool> {
    let (last_row, last_col) = walls.last_cell();
    Grid::from_fn(walls.rows(), walls.cols(), |(row, col)| {
        walls[(row, col)] || (last_row - row).max(last_col - col) <= depth
    })
}

/// Clears a little round each end of a large map, so that luck does not wall it in.
pub fn with_clear_ends(walls: Grid<bool>) -> Grid<bool> {
    let (far, reach) = (walls.rows() + walls.cols() - 2, walls.rows().min(walls.cols()) / 30);
    Grid::from_fn(walls.rows(), walls.cols(), |(row, col)| {
        walls[(row, col)] && (reach..=far - reach).contains(&(row + col))
    })
}

/// Corridors that run right and left in turn. The last one runs towards the goal.
pub fn serpentine(side: usize, thickness: usize) -> Grid<bool> {
    let period = thickness + 1;
    let last_turn = (side - 1) / (2 * period) * 2 - 1;
    Grid::from_fn(side, side, |(row, col)| {
        let turn = (row / period).min(last_turn);
        let is_corridor = row == turn * period || row == side - 1;
        !is_corridor && col != if turn.is_multiple_of(2) { side - 1 } else { 0 }
    })
}

/// An open field with its only door at the far corner, so that every step goes up or left.
pub fn entered_backwards(side: usize) -> Grid<bool> {
    let walls = Grid::from_fn(side, side, |(row, col)| {
        let above = (1..=2).contains(&row) && col < side - 1;
        let beside = (side - 3..side - 1).contains(&col) && row > 0 && row != side - 5;
        above || beside
    });
    fenced_goal(walls, 2)
}

/// A tree of ever smaller H shapes. Its tips are all equally far, so they are all queued at once.
pub fn h_tree(side: usize) -> Grid<bool> {
    let mut walls = Grid::from_fn(side, side, |_| true);
    let (mut arm, mut tips) = (192, vec![(384, 384)]);
    let mut dig = |(top, left): (usize, usize), (bottom, right): (usize, usize)| {
        (top..=bottom).for_each(|row| (left..=right).for_each(|col| walls[(row, col)] = false));
    };
    dig((0, 0), (0, 384));
    dig((0, 384), tips[0]);
    while arm > 0 {
        for (row, col) in std::mem::take(&mut tips) {
            dig((row, col - arm), (row, col + arm));
            for col in [col - arm, col + arm] {
                dig((row - arm, col), (row + arm, col));
                tips.extend([(row - arm, col), (row + arm, col)]);
            }
        }
        arm /= 2;
    }
    walls
}
