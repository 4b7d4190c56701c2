//! A parity test, then IDA*: a depth-first search that gives up on a board as soon as a lower
//! bound shows that the slides left are too few.
//!
//! The bound comes from two easier puzzles, in each of which only four tiles count. No slide is
//! counted twice, so their answers add up.

use crate::input::Board;

/// Of all ways to halve the tiles, this one has the lightest worst board.
const GROUPS: [[u8; 4]; 2] = [[1, 2, 3, 4], [5, 6, 7, 8]];

/// A key is five digits in base 9: the place of the gap, then the places of a group's tiles.
/// These are the weights of the tiles' digits.
const WEIGHTS: [usize; 4] = [9, 81, 729, 6561];
const KEYS: usize = 9usize.pow(5);

/// The easier puzzles do not depend on the input, so the compiler works them out.
static BOUNDS: [[u8; KEYS]; 2] = [bounds_for(GROUPS[0]), bounds_for(GROUPS[1])];

/// The places beside each place.
const BESIDE: [&[usize]; 9] = [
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

/// The fewest slides that solve `start`, or -1.
pub fn solve(start: &Board) -> i32 {
    if !is_solvable(start) {
        return -1;
    }
    let (mut search, gap) = (Search::new(start), start.gap());
    // A slide moves the gap to the other colour of a chessboard, so the answer grows in twos.
    let mut limit = search.bound(gap);
    while !search.solves_within(limit, gap, gap) {
        limit += 2;
    }
    limit.into()
}

// ANCHOR: parity
/// A slide takes a tile past no others or past two, so it keeps the number of pairs that are out
/// of order even, or keeps it odd. The solved board has none.
fn is_solvable(board: &Board) -> bool {
    let tiles = board.tiles;
    let smaller_later = |at: usize| tiles[at..].iter().filter(move |&&t| 0 < t && t < tiles[at]);
    (0..9).flat_map(smaller_later).count() % 2 == 0
}
// ANCHOR_END: parity

/// A tile's group, and the weight of its digit in that group's key.
#[derive(Clone, Copy, Default)]
struct Tile {
    group: usize,
    weight: usize,
}

#[derive(Default)]
struct Search {
    tiles: [Tile; 9],
    /// Without the gap's digit.
    keys: [usize; 2],
}

impl Search {
    fn new(start: &Board) -> Self {
        let mut search = Search::default();
        for (place, number) in start.tiles.iter().enumerate() {
            for (group, members) in GROUPS.iter().enumerate() {
                if let Some(digit) = members.iter().position(|member| member == number) {
                    search.tiles[place] = Tile { group, weight: WEIGHTS[digit] };
                    search.keys[group] += place * WEIGHTS[digit];
                }
            }
        }
        search
    }

    // ANCHOR: search
    fn bound(&self, gap: usize) -> u8 {
        BOUNDS[0][self.keys[0] + gap] + BOUNDS[1][self.keys[1] + gap]
    }

    fn solves_within(&mut self, left: u8, gap: usize, last_gap: usize) -> bool {
        let bound = self.bound(gap);
        if bound == 0 || bound > left {
            return bound == 0;
        }
        for &place in BESIDE[gap].iter().filter(|&&place| place != last_gap) {
            let tile @ Tile { group, weight } = self.tiles[place];
            let key = self.keys[group];
            (self.tiles[gap], self.keys[group]) = (tile, key + gap * weight - place * weight);
            if self.solves_within(left - 1, place, gap) {
                return true;
            }
            (self.tiles[place], self.keys[group]) = (tile, key);
        }
        false
    }
    // ANCHOR_END: search
}

/// For every key, the fewest slides of `group`'s own tiles that bring them home.
///
/// It searches outwards from the solved board. Other tiles slide for free, so those boards go to
/// the front of the queue. A `const fn` has no `for` and no `VecDeque`, hence the indices.
const fn bounds_for(group: [u8; 4]) -> [u8; KEYS] {
    let (mut home, mut digit) = (8, 0);
    while digit < 4 {
        home += (group[digit] as usize - 1) * WEIGHTS[digit];
        digit += 1;
    }
    let (mut bounds, mut todo) = ([u8::MAX; KEYS], [0u16; KEYS]);
    let (mut front, mut back) = (KEYS / 2, KEYS / 2 + 1);
    (bounds[home], todo[front]) = (0, home as u16);
    while front < back {
        let key = todo[front] as usize;
        front += 1;
        let gap = key % 9;
        let mut places = BESIDE[gap];
        while let [place, others @ ..] = places {
            let weight = weight_at(key, *place);
            let next = key + *place + gap * weight - gap - *place * weight;
            let slides = bounds[key] + (weight > 0) as u8;
            if slides < bounds[next] {
                bounds[next] = slides;
                if weight == 0 {
                    front -= 1;
                    todo[front] = next as u16;
                } else {
                    todo[back] = next as u16;
                    back += 1;
                }
            }
            places = others;
        }
    }
    bounds
}

/// The weight of the group's tile that is on `place`, or 0 if some other tile is.
const fn weight_at(key: usize, place: usize) -> usize {
    let mut weight = 9;
    while weight < KEYS {
        if key / weight % 9 == place {
            return weight;
        }
        weight *= 9;
    }
    0
}
