//! Programs with a real mistake, one mistake a file.

pub mod avoids_snakes;

use studylog_problem::{Attempt, Origin, Run, Verdict};

use crate::input::Board;

pub fn all() -> Vec<Attempt<Board>> {
    vec![Attempt {
        name: "avoids-snakes",
        origin: Origin::Reported,
        verdict: Verdict::WrongAnswer,
        witness: "snake-between-ladders",
        cause: "Snakes are always avoided, though one can lead to a better ladder.",
        run: Run::to_end(avoids_snakes::solve),
    }]
}
