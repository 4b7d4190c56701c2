//! Programs with a real mistake, one mistake a file.

mod keeps_stale_entries;
mod last_bus_wins;

use studylog_problem::{Attempt, Origin, Run, Verdict};

/// A step is one bus that is tried. The witness needs twenty-five times as many.
const STEPS: u64 = 100_000_000;

pub fn all() -> Vec<Attempt<String>> {
    vec![
        Attempt {
            name: "keeps-stale-entries",
            origin: Origin::Book,
            verdict: Verdict::TimeLimit,
            witness: "worst-ever-cheaper-buses",
            cause: "A city's buses are tried again for each of its stale entries in the heap.",
            run: Run::stopped_after(STEPS, |text: &String| keeps_stale_entries::solve(text))
                .but_finishes("ever-dearer-buses"),
        },
        Attempt {
            name: "last-bus-wins",
            origin: Origin::Book,
            verdict: Verdict::WrongAnswer,
            witness: "cheaper-bus-first",
            cause: "Of several buses between the same two cities, only the last one is kept.",
            run: Run::to_end(|text: &String| last_bus_wins::solve(text)),
        },
    ]
}
