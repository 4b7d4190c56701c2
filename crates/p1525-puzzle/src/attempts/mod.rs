//! Programs with a real mistake, one mistake a file.

pub mod gap_wraps;
pub mod vector_visited;

use studylog_problem::{Attempt, Origin, Run, Verdict};

use crate::input::Board;

pub fn all() -> Vec<Attempt<Board>> {
    vec![
        Attempt {
            name: "vector-visited",
            origin: Origin::Posts,
            verdict: Verdict::TimeLimit,
            witness: "two-tiles-swapped",
            cause: "Every slide is compared with every board seen so far.",
            run: Run::within(vector_visited::BUDGET, vector_visited::solve),
        },
        Attempt {
            name: "gap-wraps",
            origin: Origin::Reported,
            verdict: Verdict::WrongAnswer,
            witness: "gap-at-row-end",
            cause: "The gap wraps from the end of one row to the start of the next.",
            run: Run::to_end(gap_wraps::solve),
        },
    ]
}
