//! Programs with a real mistake, one mistake a file.

pub mod forgets_jumps;
pub mod marks_when_popped;

use studylog_problem::{Attempt, Origin, Run, Verdict};

use crate::input::Trip;

pub fn all() -> Vec<Attempt<Trip>> {
    vec![
        Attempt {
            name: "forgets-jumps",
            origin: Origin::Reported,
            verdict: Verdict::WrongAnswer,
            witness: "save-the-jump",
            cause: "The visited grid leaves out the number of jumps used.",
            run: Run::to_end(forgets_jumps::solve),
        },
        Attempt {
            name: "marks-when-popped",
            origin: Origin::Reported,
            verdict: Verdict::MemoryLimit,
            witness: "open-ground",
            cause:
                "A cell is marked when it leaves the queue, so it joins once for every route to it.",
            run: Run::within_memory(256, marks_when_popped::solve).but_finishes("sample-1"),
        },
    ]
}
