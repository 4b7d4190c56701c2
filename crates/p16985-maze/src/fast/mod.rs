//! One breadth-first search for 256 cubes at once.
//!
//! Fix the order of the plates and the turn of the top one. The four lower layers can then be
//! turned in 4⁴ = 256 ways, and the same search has to run on each of those cubes.
//!
//! So where a search of one cube keeps a `bool` for each cell, this one keeps a set of cubes: those
//! in which the cell is open, and those in which it has been reached. A set is 256 bits, one for
//! each cube, so a few ORs and ANDs move all 256 searches on by one step.
//!
//! Four facts save more work:
//!
//! * After a given number of moves, a search can be on only about half of the cells, or fewer.
//! * A route read backwards is a route through the plates in reverse order, each given a half
//!   turn. So half of the orders will do.
//! * A search can stop once it cannot beat the best route so far.
//! * No route is shorter than 12 moves, so finding one of 12 ends the whole task.

mod cube_set;

use std::array::from_fn;

use studylog_kit::next_permutation;

use crate::input::{Maze, Plate};
use cube_set::{CubeSet, CUBES};

/// The cube is this many cells wide, deep and high.
const SIDE: usize = 5;

// The cube is one list of cells, so a move adds or subtracts 1, `ROW` or `LAYER`. A shut cell
// follows each row, a shut row follows each layer, and a shut layer lies above and below the cube.
// With that border, no move needs to test for the edge.
const ROW: usize = SIDE + 1;
const LAYER: usize = ROW * (SIDE + 1);
const CELLS: usize = LAYER * (SIDE + 2);

const ENTRANCE: usize = cell_at(0, 0, 0);
const EXIT: usize = cell_at(SIDE - 1, SIDE - 1, SIDE - 1);

/// A plate can be given 0, 1, 2 or 3 quarter turns.
const TURNS: usize = 4;
const LOWER_LAYERS: usize = SIDE - 1;

/// Four moves along each of the three axes.
const SHORTEST_POSSIBLE: usize = 12;
/// More moves than the cube has cells, and even, as the length of every route is.
const NO_ROUTE: usize = 126;

/// A set of turns, with one bit for each: `0b0101` holds turn 0 and turn 2.
type TurnSet = usize;
const TURN_SETS: usize = 1 << TURNS;

/// For each row and column, the turns of a plate that bring an open cell there.
type OpenTurns = [[TurnSet; SIDE]; SIDE];

/// A set of cubes for each cell.
type CubeSets = [CubeSet; CELLS];

/// The fewest moves through any cube, or -1.
pub fn solve(maze: &Maze) -> i32 {
    let candidates = Candidates::new();
    let plates = maze.plates.map(open_turns);
    // `cubes_with[layer - 1][turns]` is the cubes in which that layer has one of those turns.
    let cubes_with: [_; LOWER_LAYERS] = from_fn(cubes_by_turn_set);

    let mut open = [CubeSet::EMPTY; CELLS];
    let mut order = [0, 1, 2, 3, 4];
    let mut best = NO_ROUTE;
    loop {
        // Of an order and its reverse, exactly one passes this test.
        if order[0] < order[SIDE - 1] {
            for layer in 1..SIDE {
                place_lower_plate(&mut open, layer, &plates[order[layer]], &cubes_with[layer - 1]);
            }
            let top_plate = &plates[order[0]];
            for turn in 0..TURNS {
                let is_entrance_open = has_turn(top_plate[0][0], turn);
                if is_entrance_open && !open[EXIT].is_empty() {
                    place_top_plate(&mut open, top_plate, turn);
                    best = route_shorter_than(best, &open, &candidates).unwrap_or(best);
                }
            }
        }
        if best == SHORTEST_POSSIBLE || !next_permutation(&mut order) {
            break;
        }
    }
    match best {
        NO_ROUTE => -1,
        moves => moves as i32,
    }
}

// ANCHOR: search
/// The fewest moves to the exit in any of the 256 cubes, if that is less than `best`.
/// `open[cell]` is the set of cubes in which that cell is open.
fn route_shorter_than(best: usize, open: &CubeSets, candidates: &Candidates) -> Option<usize> {
    // `reached[cell]` is the set of cubes in which the search has come to that cell.
    let mut reached = [CubeSet::EMPTY; CELLS];
    reached[ENTRANCE] = CubeSet::ALL;

    // Every route has an even length, so a better one is at least 2 shorter.
    for moves in 1..=best - 2 {
        // The cubes in which this round reaches a new cell.
        let mut advanced = CubeSet::EMPTY;
        // These are the cells on which so many moves can end. No two of them are neighbours, so
        // no search can go two moves in one round.
        for &cell in candidates.after(moves) {
            // This one test lets the compiler leave out the bounds tests on all the lines below.
            assert!((ENTRANCE..=EXIT).contains(&cell));
            // The cubes in which some neighbour has been reached.
            let mut beside = CubeSet::EMPTY;
            for offset in [1, ROW, LAYER] {
                beside = beside | reached[cell - offset] | reached[cell + offset];
            }
            let arrived = beside & open[cell];
            let newly_arrived = arrived & !reached[cell];
            advanced = advanced | newly_arrived;
            reached[cell] = arrived;
        }
        if !reached[EXIT].is_empty() {
            return Some(moves);
        }
        if advanced.is_empty() {
            return None; // The search is stuck in every cube.
        }
    }
    None
}
// ANCHOR_END: search

const fn cell_at(layer: usize, row: usize, col: usize) -> usize {
    // The border's layer comes first.
    (layer + 1) * LAYER + row * ROW + col
}

/// The cells on which a walk from the entrance can end, if no cell is shut.
///
/// Each move changes `layer + row + column` by one. So after an even number of moves that sum is
/// even, after an odd number it is odd, and it is never more than the number of moves.
struct Candidates {
    /// The cells whose sum is even, and those whose sum is odd, each in the order of their sums.
    by_parity: [Vec<usize>; 2],
    /// For each sum, how many cells of its list have at most that sum.
    counts: [usize; GREATEST_SUM + 1],
}

/// The exit's `layer + row + column`.
const GREATEST_SUM: usize = 3 * (SIDE - 1);

impl Candidates {
    fn new() -> Candidates {
        let mut by_parity = [Vec::with_capacity(CELLS), Vec::with_capacity(CELLS)];
        let mut counts = [0; GREATEST_SUM + 1];
        for sum in 0..=GREATEST_SUM {
            let cells = &mut by_parity[sum % 2];
            for layer in 0..SIDE {
                for row in 0..SIDE {
                    let sums_in_row = layer + row..layer + row + SIDE;
                    if sums_in_row.contains(&sum) {
                        let col = sum - layer - row;
                        cells.push(cell_at(layer, row, col));
                    }
                }
            }
            counts[sum] = cells.len();
        }
        Candidates { by_parity, counts }
    }

    fn after(&self, moves: usize) -> &[usize] {
        let cells = &self.by_parity[moves % 2];
        if moves <= GREATEST_SUM {
            &cells[..self.counts[moves]]
        } else {
            cells
        }
    }
}

/// The top plate has the same turn in all the cubes, so a cell is open in all or in none.
fn place_top_plate(open: &mut CubeSets, plate: &OpenTurns, turn: usize) {
    for row in 0..SIDE {
        for col in 0..SIDE {
            let is_open = has_turn(plate[row][col], turn);
            open[cell_at(0, row, col)] = if is_open { CubeSet::ALL } else { CubeSet::EMPTY };
        }
    }
}

/// A cell of a lower layer is open in those cubes whose turn brings an open cell there.
fn place_lower_plate(
    open: &mut CubeSets,
    layer: usize,
    plate: &OpenTurns,
    cubes_with: &[CubeSet; TURN_SETS],
) {
    for row in 0..SIDE {
        for col in 0..SIDE {
            let turns = plate[row][col];
            open[cell_at(layer, row, col)] = cubes_with[turns];
        }
    }
}

fn has_turn(turns: TurnSet, turn: usize) -> bool {
    turns & (1 << turn) != 0
}

fn open_turns(mut plate: Plate) -> OpenTurns {
    let mut turns = [[0; SIDE]; SIDE];
    for turn in 0..TURNS {
        for row in 0..SIDE {
            for col in 0..SIDE {
                if plate[row][col] {
                    turns[row][col] |= 1 << turn;
                }
            }
        }
        plate = quarter_turn(&plate);
    }
    turns
}

/// The right column becomes the top row.
fn quarter_turn(plate: &Plate) -> Plate {
    from_fn(|row| from_fn(|col| plate[col][SIDE - 1 - row]))
}

/// For each set of turns, the cubes in which one lower layer has a turn from that set.
/// The layer is the one that this `digit` of a cube's number belongs to.
fn cubes_by_turn_set(digit: usize) -> [CubeSet; TURN_SETS] {
    let mut by_turn = [CubeSet::EMPTY; TURNS];
    for cube in 0..CUBES {
        // A digit in base 4 is two bits, so the shift drops the lower digits.
        let turn = (cube >> (2 * digit)) % TURNS;
        by_turn[turn].insert(cube);
    }

    from_fn(|turns| {
        let mut cubes = CubeSet::EMPTY;
        for turn in (0..TURNS).filter(|&turn| has_turn(turns, turn)) {
            cubes = cubes | by_turn[turn];
        }
        cubes
    })
}
