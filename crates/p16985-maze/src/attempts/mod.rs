//! Programs with a real mistake, one mistake a file.

pub mod counts_cells;
pub mod failures_compete;
pub mod first_draft;
pub mod input_overwritten;
pub mod last_search_decides;
pub mod never_reordered;
pub mod never_reset;
pub mod read_before_bounds;
#[cfg(test)]
pub mod repaired;
mod search;
pub mod shut_entrance;
pub mod turn_in_place;

use studylog_problem::{Attempt, Origin, Run, Verdict};

use crate::input::Maze;

pub fn all() -> Vec<Attempt<Maze>> {
    vec![
        Attempt {
            name: "first-draft",
            origin: Origin::Posts,
            verdict: Verdict::TimeLimit,
            witness: "sample-1",
            cause: "All five loops advance the first counter, so none of them ends.",
            run: Run::within(first_draft::BUDGET, first_draft::solve),
        },
        Attempt {
            name: "read-before-bounds",
            origin: Origin::Posts,
            verdict: Verdict::RuntimeError,
            witness: "sample-1",
            cause: "A cell is read before the test that it is inside the cube.",
            run: Run::to_end(read_before_bounds::solve),
        },
        Attempt {
            name: "never-reset",
            origin: Origin::Posts,
            verdict: Verdict::WrongAnswer,
            witness: "only-reset",
            cause: "The visited cells of one cube are still marked in the next.",
            run: Run::to_end(never_reset::solve),
        },
        Attempt {
            name: "failures-compete",
            origin: Origin::Posts,
            verdict: Verdict::WrongAnswer,
            witness: "only-reached",
            cause: "Searches that never reached the exit lower the minimum too.",
            run: Run::to_end(failures_compete::solve),
        },
        Attempt {
            name: "counts-cells",
            origin: Origin::Posts,
            verdict: Verdict::WrongAnswer,
            witness: "only-distance",
            cause: "It counts the cells reached, not the distance to the exit.",
            run: Run::to_end(counts_cells::solve),
        },
        Attempt {
            name: "last-search-decides",
            origin: Origin::Posts,
            verdict: Verdict::WrongAnswer,
            witness: "only-verdict",
            cause: "It prints -1 whenever the last cube tried has no route.",
            run: Run::to_end(last_search_decides::solve),
        },
        Attempt {
            name: "shut-entrance",
            origin: Origin::Posts,
            verdict: Verdict::WrongAnswer,
            witness: "only-entrance",
            cause: "The search starts even when the entrance is shut.",
            run: Run::to_end(shut_entrance::solve),
        },
        Attempt {
            name: "turn-in-place",
            origin: Origin::Posts,
            verdict: Verdict::WrongAnswer,
            witness: "only-rotation",
            cause: "A plate is turned in place, which loses 12 of its 25 cells.",
            run: Run::to_end(turn_in_place::solve),
        },
        Attempt {
            name: "input-overwritten",
            origin: Origin::Posts,
            verdict: Verdict::WrongAnswer,
            witness: "only-clobber",
            cause: "Saving the cube overwrites the input, so only 72 of 120 orders are tried.",
            run: Run::to_end(input_overwritten::solve),
        },
        Attempt {
            name: "never-reordered",
            origin: Origin::Reported,
            verdict: Verdict::WrongAnswer,
            witness: "only-clobber",
            cause: "The plates are turned but never reordered.",
            run: Run::to_end(never_reordered::solve),
        },
    ]
}
