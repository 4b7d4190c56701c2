//! Programs with a real mistake, one mistake a file.

mod scans_left;

use studylog_problem::{Attempt, Origin, Run, Verdict};

/// A step is one comparison. The witness needs over a thousand times as many.
const STEPS: u64 = 100_000_000;

pub fn all() -> Vec<Attempt<String>> {
    vec![Attempt {
        name: "scans-left",
        origin: Origin::Book,
        verdict: Verdict::TimeLimit,
        witness: "rising-towers",
        cause: "Each tower looks again at all the lower towers that the one before it has passed.",
        run: Run::stopped_after(STEPS, |text: &String| scans_left::solve(text))
            .but_finishes("falling-towers"),
    }]
}
