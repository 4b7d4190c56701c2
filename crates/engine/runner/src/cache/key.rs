//! The name of an entry: a hash of all that its contents depend on.

use std::fmt::{self, Display};
use std::hash::Hash;

use xxhash_rust::xxh3::Xxh3;

/// Raise this when an entry comes to mean something else, and no older one will be found.
const FORMAT: u32 = 3;

/// It has 128 bits, so two different things never share one by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u128);

impl Key {
    /// `parts` is usually a tuple.
    pub fn of(parts: impl Hash) -> Key {
        let mut hasher = Xxh3::new();
        (FORMAT, parts).hash(&mut hasher);
        Key(hasher.digest128())
    }

    pub(super) fn bytes(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}
