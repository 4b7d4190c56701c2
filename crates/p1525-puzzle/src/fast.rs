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

use crate::input::Board;

/// The places on the board are numbered 0 to 8, in reading order.
const PLACES: usize = 9;

/// The number that stands for the gap in a [`Board`].
const GAP: u8 = 0;

/// The places beside each place.
const BESIDE: [&[usize]; PLACES] = [
    &[1, 3],
    &[0, 2, 4],
    &[1, 5],
    &[0, 4, 6],
    &[1, 3, 5, 7],
    &[2, 4, 8],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];

/// Group 0 is tiles 1 to 4, and group 1 is tiles 5 to 8. Of all ways to halve the tiles, this one
/// leaves the least searching on its worst board.
const GROUP_SIZE: usize = 4;

/// A key describes a board of an easier puzzle, as a number of five digits in base 9. The lowest
/// digit is the place of the gap, and the others are the places of the group's tiles. These are
/// the weights of those four digits: 9¹ to 9⁴.
const WEIGHTS: [usize; GROUP_SIZE] = [9, 81, 729, 6561];
const KEYS: usize = PLACES.pow(5);

/// `DATABASES[group][key]` is the fewest slides of that group's tiles that bring them home.
static DATABASES: [[u8; KEYS]; 2] = [pattern_database(0), pattern_database(1)];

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

/// The key in which the digit of this `weight` is `new` instead of `old`.
const fn with_digit_changed(key: usize, weight: usize, old: usize, new: usize) -> usize {
    key - old * weight + new * weight
}

/// For every key, the fewest slides of the group's own tiles that bring them home.
///
/// This is a 0-1 breadth-first search outwards from the solved board. A board that costs nothing
/// more goes to the front of the queue, and one that costs a slide goes to the back.
///
/// A `const fn` can run while the program compiles, but cannot use `for` or `VecDeque`.
const fn pattern_database(group: usize) -> [u8; KEYS] {
    const UNREACHED: u8 = u8::MAX;
    let mut slides = [UNREACHED; KEYS];
    let mut queue = Deque::new();
    let solved = solved_key(group);
    slides[solved] = 0;
    queue.push_back(solved);

    while let Some(key) = queue.pop_front() {
        let gap = key % PLACES;
        let places = BESIDE[gap];
        let mut index = 0;
        while index < places.len() {
            let place = places[index];
            index += 1;

            let gap_moved = key - gap + place;
            match weight_of_tile_on(place, key) {
                // A tile of the group slides into the gap, which counts.
                Some(weight) => {
                    let next = with_digit_changed(gap_moved, weight, place, gap);
                    if slides[key] + 1 < slides[next] {
                        slides[next] = slides[key] + 1;
                        queue.push_back(next);
                    }
                }
                // Some other tile does, which is free.
                None => {
                    if slides[key] < slides[gap_moved] {
                        slides[gap_moved] = slides[key];
                        queue.push_front(gap_moved);
                    }
                }
            }
        }
    }
    slides
}

/// The key of the solved board, where the tiles are in order and the gap comes last.
const fn solved_key(group: usize) -> usize {
    let mut key = PLACES - 1;
    let mut member = 0;
    while member < GROUP_SIZE {
        let home = group * GROUP_SIZE + member;
        key += home * WEIGHTS[member];
        member += 1;
    }
    key
}

/// The weight of the group's tile that is on `place`, if one is.
const fn weight_of_tile_on(place: usize, key: usize) -> Option<usize> {
    let mut weight = WEIGHTS[0];
    while weight < KEYS {
        let digit = key / weight % PLACES;
        if digit == place {
            return Some(weight);
        }
        weight *= PLACES;
    }
    None
}

/// A double-ended queue for a `const fn`. It holds the keys in `slots[front..back]`.
struct Deque {
    slots: [usize; KEYS],
    front: usize,
    back: usize,
}

impl Deque {
    /// It starts in the middle, to have room at both ends. Half of the slots are enough, since
    /// only 9 × 8 × 7 × 6 × 5 = 15,120 keys have five different digits.
    const fn new() -> Deque {
        Deque { slots: [0; KEYS], front: KEYS / 2, back: KEYS / 2 }
    }

    const fn push_front(&mut self, key: usize) {
        self.front -= 1;
        self.slots[self.front] = key;
    }

    const fn push_back(&mut self, key: usize) {
        self.slots[self.back] = key;
        self.back += 1;
    }

    const fn pop_front(&mut self) -> Option<usize> {
        if self.front == self.back {
            return None;
        }
        let key = self.slots[self.front];
        self.front += 1;
        Some(key)
    }
}
