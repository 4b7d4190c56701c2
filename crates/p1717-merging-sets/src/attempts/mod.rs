//! Programs with a real mistake, one mistake a file.

mod joins_members;
mod never_compresses;

use studylog_problem::{Attempt, Origin, Run, Verdict};

/// A step is one link that is followed. The witness needs over sixty times as many.
const STEPS: u64 = 50_000_000;

pub fn all() -> Vec<Attempt<String>> {
    vec![
        Attempt {
            name: "joins-members",
            origin: Origin::Book,
            verdict: Verdict::WrongAnswer,
            witness: "joined-twice",
            cause:
                "A union moves the element that it names, and not the root, so a set is torn apart.",
            run: Run::to_end(|text: &String| joins_members::solve(text)),
        },
        Attempt {
            name: "never-compresses",
            origin: Origin::Book,
            verdict: Verdict::TimeLimit,
            witness: "worst-chain-either-way",
            cause:
                "Paths are never shortened, so each operation can walk the whole of a long chain.",
            run: Run::stopped_after(STEPS, |text: &String| never_compresses::solve(text))
                .but_finishes("separate-pairs"),
        },
    ]
}
