//! Programs with a real mistake, one mistake a file.

pub mod first_meeting;
pub mod fixed_island_table;
#[cfg(test)]
pub mod repaired;
pub mod silent_overflow;

use studylog_problem::{Attempt, Origin, Run, Verdict};

use crate::input::Map;

pub fn all() -> Vec<Attempt<Map>> {
    vec![
        Attempt {
            name: "fixed-island-table",
            origin: Origin::Posts,
            verdict: Verdict::RuntimeError,
            witness: "101-islands",
            cause: "The island table has room for 100, and a map can hold 5,000.",
            run: Run::to_end(fixed_island_table::solve),
        },
        Attempt {
            name: "silent-overflow",
            origin: Origin::Posts,
            verdict: Verdict::WrongAnswer,
            witness: "dominoes-54",
            cause: "Writes past the end of the island table land in the arrays after it.",
            run: Run::to_end(silent_overflow::solve),
        },
        Attempt {
            name: "first-meeting",
            origin: Origin::Reported,
            verdict: Verdict::WrongAnswer,
            witness: "odd-meets-first",
            cause: "The first meeting of two growing islands is taken as the shortest.",
            run: Run::to_end(first_meeting::solve),
        },
    ]
}
