//! Seeded randomness for an entry's generator. It also knows how large the case is to be.

use std::ops::RangeInclusive;

use fastrand::Rng;

pub struct Dice {
    rng: Rng,
    /// How far above its least a size may go. Without a cap, each size is at its greatest.
    size_cap: Option<usize>,
}

impl Dice {
    pub fn new(seed: u64, size_cap: Option<usize>) -> Dice {
        Dice { rng: Rng::with_seed(seed), size_cap }
    }

    /// A count or a length: near the least in a small case, and the greatest in a large one.
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let (least, greatest) = range.into_inner();
        match self.size_cap {
            Some(cap) => self.roll(least..=greatest.min(least + cap)),
            None => greatest,
        }
    }

    /// Any number in the range, each as likely as any other.
    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        self.rng.usize(range)
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: usize) -> bool {
        self.roll(0..=99) < percent
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.rng.shuffle(items);
    }

    /// So many letters, each one of the ASCII `letters`.
    pub fn word(&mut self, length: usize, letters: &str) -> String {
        (0..length).map(|_| char::from(self.pick(letters.as_bytes()))).collect()
    }
}
