//! What many of the shelf's solutions have in common. Like them, it uses only `std` and `kit`,
//! except where it makes cases.

mod clock;
mod dice;
mod disjoint_sets;
mod output;
mod paths;
mod primes;
mod text;

pub use clock::{clock_of, minute_of};
pub use dice::Dice;
pub use disjoint_sets::DisjointSets;
pub use output::Output;
pub use paths::{dijkstra, region_sizes, steps_from, UNREACHED};
pub use primes::{is_prime, sieve};
pub use studylog_kit::{next_permutation, Cell, Grid, Scanner as Input};
pub use text::{lines, spaced};

/// The input that passes these values to a function, as in `arguments![numbers, 3]`.
macro_rules! arguments {
    ($($argument:expr),+ $(,)?) => {
        studylog_base::function::json::input_of(&[$($argument.into()),+])
    };
}

pub(crate) use arguments;
