//! Programs with a real mistake, one mistake a file.

pub mod forgets_jumps;

use studylog_problem::{Attempt, Origin, Run, Verdict};

use crate::input::Trip;

pub fn all() -> Vec<Attempt<Trip>> {
    vec![Attempt {
        name: "forgets-jumps",
        origin: Origin::Reported,
        verdict: Verdict::WrongAnswer,
        witness: "save-the-jump",
        cause: "The visited grid leaves out the number of jumps used.",
        run: Run::to_end(forgets_jumps::solve),
    }]
}
