//! A parity test, then iterative deepening A* (IDA*) with two pattern databases.
//!
//! Half of all boards cannot be solved, and counting pairs of tiles tells which, with no search.
//!
//! For the rest, a depth-first search tries to solve the board within a limit on the slides, and
//! the limit is raised until it succeeds. It needs no set of boards seen. It is quick because it
//! gives up on a board as soon as a lower bound shows that the slides left are too few.
//!
//! The bound comes from two easier puzzles. In each, only one group of four tiles has to get home,
//! and the other tiles slide for free. A real slide counts in only one of the two, so the real
//! puzzle needs at least the sum of their answers. A table of all the answers to such a puzzle is
//! called a pattern database. It does not depend on the input, so the compiler works it out.

mod database;

use crate::input::Board;
use database::{with_digit_changed, BESIDE, DATABASES, GROUP_SIZE, PLACES, WEIGHTS};

/// The number that stands for the gap in a [`Board`].
const GAP: u8 = 0;

/// The fewest slides that solve `start`, or -1.
pub fn solve(start: &Board) -> i32 {
    if !is_solvable(start) {
        return -1;
    }
    // ANCHOR: deepen
    let mut puzzle = Puzzle::new(start);
    let gap = start.gap();
    let mut limit = puzzle.lower_bound(gap);
    while !puzzle.solves_within(limit, gap, None) {
        // Colour the places like a chessboard: each slide moves one tile to the other colour. So
        // the lower bound and all solutions are odd, or all are even, and `limit + 1` would fail.
        limit += 2;
    }
    // ANCHOR_END: deepen
    i32::from(limit)
}

// ANCHOR: parity
/// An inversion is a pair of tiles in which the larger comes first, in reading order.
///
/// A slide takes a tile past no others (sideways) or past two (up or down). So the number of
/// inversions stays even, or stays odd. The solved board has none, which is even.
fn is_solvable(board: &Board) -> bool {
    let mut inversions = 0;
    for (place, &earlier) in board.tiles.iter().enumerate() {
        for &later in &board.tiles[place + 1..] {
            if later != GAP && later < earlier {
                inversions += 1;
            }
        }
    }
    inversions % 2 == 0
}
// ANCHOR_END: parity

/// All that the search needs to know about a tile.
#[derive(Clone, Copy, Default)]
struct Tile {
    group: usize,
    /// The weight of this tile's digit in its group's key.
    weight: usize,
}

/// The tiles as the search has them now. A slide changes one digit of one key, so the keys are
/// updated, not rebuilt. The place of the gap is passed along beside this.
struct Puzzle {
    /// The tile on each place. The entry for the gap's place means nothing.
    tiles: [Tile; PLACES],
    /// Each group's key, without the gap's digit.
    tile_keys: [usize; 2],
}

impl Puzzle {
    fn new(board: &Board) -> Puzzle {
        let mut tiles = [Tile::default(); PLACES];
        let mut tile_keys = [0; 2];
        for (place, &number) in board.tiles.iter().enumerate() {
            if number != GAP {
                let home = usize::from(number) - 1;
                let group = home / GROUP_SIZE;
                let weight = WEIGHTS[home % GROUP_SIZE];
                tiles[place] = Tile { group, weight };
                tile_keys[group] += place * weight;
            }
        }
        Puzzle { tiles, tile_keys }
    }

    /// Slides the tile on the place `from` into the gap, which is on `to`.
    fn slide(&mut self, from: usize, to: usize) {
        let tile = self.tiles[from];
        self.tiles[to] = tile;
        let key = &mut self.tile_keys[tile.group];
        *key = with_digit_changed(*key, tile.weight, from, to);
    }

    // ANCHOR: search
    /// No solution is shorter than this. It is 0 only for the solved board.
    fn lower_bound(&self, gap: usize) -> u8 {
        let first_group = DATABASES[0][self.tile_keys[0] + gap];
        let second_group = DATABASES[1][self.tile_keys[1] + gap];
        first_group + second_group
    }

    /// Whether `slides_left` slides are enough. If they are not, the tiles are left as they were.
    fn solves_within(&mut self, slides_left: u8, gap: usize, previous_gap: Option<usize>) -> bool {
        let bound = self.lower_bound(gap);
        if bound == 0 {
            return true;
        }
        if bound > slides_left {
            return false;
        }
        for &place in BESIDE[gap] {
            if Some(place) == previous_gap {
                continue; // That would only undo the last slide.
            }
            self.slide(place, gap);
            // The gap is now where that tile was.
            if self.solves_within(slides_left - 1, place, Some(gap)) {
                return true;
            }
            self.slide(gap, place); // The same tile slides back.
        }
        false
    }
    // ANCHOR_END: search
}
