//! Programs with a real mistake, one mistake a file.

pub mod one_visited_layer;
pub mod requeued_walls;

use studylog_problem::{Attempt, Origin, Run, Verdict};

use crate::input::Map;

pub fn all() -> Vec<Attempt<Map>> {
    vec![
        Attempt {
            name: "requeued-walls",
            origin: Origin::Posts,
            verdict: Verdict::Accepted,
            witness: "wall-queued-twice",
            cause: "A wall is queued again from each side that reaches it.",
            run: Run::to_end(requeued_walls::solve),
        },
        Attempt {
            name: "one-visited-layer",
            origin: Origin::Reported,
            verdict: Verdict::WrongAnswer,
            witness: "save-the-break",
            cause: "The visited grid leaves out whether the wall was broken.",
            run: Run::to_end(one_visited_layer::solve),
        },
    ]
}
