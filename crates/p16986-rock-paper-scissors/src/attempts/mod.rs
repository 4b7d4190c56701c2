//! Programs with a real mistake, one mistake a file.

pub mod keeps_searching;
pub mod script_by_round;

use studylog_problem::{Attempt, Origin, Run, Verdict};

use crate::input::Match;

pub fn all() -> Vec<Attempt<Match>> {
    vec![
        Attempt {
            name: "keeps-searching",
            origin: Origin::Posts,
            verdict: Verdict::Accepted,
            witness: "sample-4",
            cause: "It goes on through the orders after it has found a win.",
            run: Run::to_end(keeps_searching::solve),
        },
        Attempt {
            name: "script-by-round",
            origin: Origin::Reported,
            verdict: Verdict::WrongAnswer,
            witness: "sitting-out",
            cause: "A rival's script is indexed by the round, not by that rival's own games.",
            run: Run::to_end(script_by_round::solve),
        },
    ]
}
