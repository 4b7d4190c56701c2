//! A set of the cubes that are searched together.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

/// Four lower layers with four turns each make 4⁴ cubes. Written in base 4, a cube's number has one
/// digit for each lower layer, which is that layer's turn.
pub const CUBES: usize = 256;

const WORD_BITS: usize = u64::BITS as usize;

/// A set of cubes, with one bit for each, like a `std::bitset<256>` in C++.
#[derive(Clone, Copy, PartialEq)]
pub struct CubeSet {
    words: [u64; CUBES / WORD_BITS],
}

impl CubeSet {
    pub const EMPTY: CubeSet = CubeSet { words: [0; CUBES / WORD_BITS] };
    pub const ALL: CubeSet = CubeSet { words: [u64::MAX; CUBES / WORD_BITS] };

    pub fn is_empty(self) -> bool {
        self == CubeSet::EMPTY
    }

    pub fn insert(&mut self, cube: usize) {
        self.words[cube / WORD_BITS] |= 1 << (cube % WORD_BITS);
    }
}

/// `one | other` is the union: the cubes that are in either set.
impl BitOr for CubeSet {
    type Output = CubeSet;

    fn bitor(self, other: CubeSet) -> CubeSet {
        CubeSet { words: from_fn(|index| self.words[index] | other.words[index]) }
    }
}

/// `one & other` is the intersection: the cubes that are in both sets.
impl BitAnd for CubeSet {
    type Output = CubeSet;

    fn bitand(self, other: CubeSet) -> CubeSet {
        CubeSet { words: from_fn(|index| self.words[index] & other.words[index]) }
    }
}

/// `!set` is the complement: the cubes that are not in the set.
impl Not for CubeSet {
    type Output = CubeSet;

    fn not(self) -> CubeSet {
        CubeSet { words: self.words.map(|word| !word) }
    }
}
