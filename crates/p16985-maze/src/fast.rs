//! Searches 256 cubes at once, one in each bit: all the ways to turn the four lower layers.
//!
//! "Is this cell open?" and "has it been reached?" are then sets of cubes, and a step of the search
//! is an OR over a cell's neighbours and an AND with its open set.

use std::array::from_fn;

use studylog_kit::next_permutation;

use crate::input::{Maze, Plate};

/// A set of cubes. The digits of a bit's number, in base 4, are the turns of layers 1 to 4.
type Cubes = [u64; 4];
const NONE: Cubes = [0; 4];
const ALL: Cubes = [u64::MAX; 4];

// A cell is `25 × layer + 5 × row + column`.
const EXIT: usize = 124;
/// Stands for every neighbour beyond the edge. It is never reached.
const OUTSIDE: usize = 125;

/// Four moves along each axis: nothing is shorter.
const STRAIGHT: usize = 12;
const NO_ROUTE: usize = 126;

/// The fewest moves through any cube, or -1.
pub fn solve(maze: &Maze) -> i32 {
    let turned = maze.plates.map(four_turns);
    let (neighbours, with_turn) = (from_fn(neighbours), from_fn::<_, 4, _>(with_turn));
    let (mut order, mut best) = ([0, 1, 2, 3, 4], NO_ROUTE);
    let mut open = [NONE; 125];
    loop {
        // A route read backwards is a route through the reverse order, so half of them will do.
        if order[0] < order[4] {
            for (at, cubes) in open[25..].iter_mut().enumerate() {
                let (below_top, cell) = (at / 25, at % 25);
                *cubes = with_turn[below_top][turned[order[below_top + 1]][cell]];
            }
            for turn in (0..4).filter(|turn| turned[order[0]][0] >> turn & 1 == 1) {
                for (cubes, turns) in open.iter_mut().zip(turned[order[0]]) {
                    *cubes = if turns >> turn & 1 == 1 { ALL } else { NONE };
                }
                best = route_shorter_than(best, &open, &neighbours).unwrap_or(best);
            }
        }
        if best == STRAIGHT || !next_permutation(&mut order) {
            return if best == NO_ROUTE { -1 } else { best as i32 };
        }
    }
}

// ANCHOR: search
fn route_shorter_than(
    record: usize,
    open: &[Cubes; 125],
    neighbours: &[[u8; 6]; 125],
) -> Option<usize> {
    // A slot for every value of a `u8` means that no neighbour needs a bounds test.
    let mut reached = [NONE; 256];
    reached[0] = ALL;
    for moves in (1..record - 1).take_while(|_| open[EXIT] != NONE) {
        let mut news = NONE;
        // Every move changes a cell's number from even to odd or back. So a step writes only to
        // cells that it does not read, and needs no copy.
        for cell in (moves % 2..125).step_by(2) {
            let near = neighbours[cell].map(|other| reached[usize::from(other)]);
            let now: Cubes =
                from_fn(|part| near.iter().fold(0, |any, it| any | it[part]) & open[cell][part]);
            news = from_fn(|part| news[part] | now[part] & !reached[cell][part]);
            reached[cell] = now;
        }
        if reached[EXIT] != NONE {
            return Some(moves);
        } else if news == NONE {
            break;
        }
    }
    None
}
// ANCHOR_END: search

/// For each cell of a plate, the turns after which it is open, as four bits.
fn four_turns(plate: Plate) -> [usize; 25] {
    from_fn(|cell| {
        let (r, c) = (cell / 5, cell % 5);
        let sources = [plate[r][c], plate[c][4 - r], plate[4 - r][4 - c], plate[4 - c][r]];
        sources.iter().rev().fold(0, |turns, &is_open| 2 * turns + usize::from(is_open))
    })
}

/// For each set of turns, the cubes in which one layer has one of them.
fn with_turn(digit: usize) -> [Cubes; 16] {
    let mut exactly = [NONE; 4];
    (0..256).for_each(|cube| exactly[cube >> (2 * digit) & 3][cube / 64] |= 1 << (cube % 64));
    let chosen = |turns: usize| (0..4).filter(move |turn| turns >> turn & 1 == 1);
    from_fn(|turns| from_fn(|part| chosen(turns).map(|turn| exactly[turn][part]).sum()))
}

fn neighbours(cell: usize) -> [u8; 6] {
    from_fn(|way| {
        let stride = [1, 5, 25][way / 2];
        let other = match (way % 2, cell / stride % 5) {
            (0, 1..) => cell - stride,
            (1, ..4) => cell + stride,
            _ => OUTSIDE,
        };
        other as u8
    })
}
