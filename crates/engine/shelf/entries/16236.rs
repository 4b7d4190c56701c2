//! Simulation, with a breadth-first search for each meal. The order in which a search meets equally
//! near fish is not always top first and then left first. So the search only measures distances,
//! and the meal is then picked by distance, row and column.
//!
//! O(n⁴), since there are up to n² meals.

use crate::toolbox::{steps_from, Cell, Grid, Input, UNREACHED};

const EMPTY: u32 = 0;
const SHARK: u32 = 9;

pub fn solve(input: &mut Input) -> u64 {
    let side = input.read();
    let mut sea: Grid<u32> = input.grid(side, side);
    let mut shark = sea.cells().find(|&cell| sea[cell] == SHARK).expect("there is a shark");
    // If the mark stayed, it would pass for a fish of size 9.
    sea[shark] = EMPTY;

    let mut size = 2;
    let mut eaten = 0;
    let mut seconds = 0;
    while let Some((distance, fish)) = next_meal(&sea, shark, size) {
        seconds += distance;
        shark = fish;
        sea[fish] = EMPTY;
        eaten += 1;
        if eaten == size {
            size += 1;
            eaten = 0;
        }
    }
    seconds
}

/// How far away the fish to eat next is, and where.
fn next_meal(sea: &Grid<u32>, shark: Cell, size: u32) -> Option<(u64, Cell)> {
    let can_pass = Grid::from_fn(sea.rows(), sea.cols(), |cell| sea[cell] <= size);
    let distance = steps_from(&can_pass, &[shark]);
    let mut meals = Vec::new();
    for cell in sea.cells() {
        if sea[cell] != EMPTY && sea[cell] < size && distance[cell] != UNREACHED {
            meals.push((distance[cell], cell));
        }
    }
    meals.into_iter().min()
}
