//! The answers to the two easier puzzles, which the compiler works out.

/// The places on the board are numbered 0 to 8, in reading order.
pub const PLACES: usize = 9;

/// The places beside each place.
pub const BESIDE: [&[usize]; PLACES] = [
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
pub const GROUP_SIZE: usize = 4;

/// A key describes a board of an easier puzzle, as a number of five digits in base 9. The lowest
/// digit is the place of the gap, and the others are the places of the group's tiles. These are
/// the weights of those four digits: 9¹ to 9⁴.
pub const WEIGHTS: [usize; GROUP_SIZE] = [9, 81, 729, 6561];
const KEYS: usize = PLACES.pow(5);

/// `DATABASES[group][key]` is the fewest slides of that group's tiles that bring them home.
pub static DATABASES: [[u8; KEYS]; 2] = [pattern_database(0), pattern_database(1)];

/// The key in which the digit of this `weight` is `new` instead of `old`.
pub const fn with_digit_changed(key: usize, weight: usize, old: usize, new: usize) -> usize {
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
