//! Programs with a real mistake, one mistake a file.

mod halves_twice;
mod reduces_too_late;

use studylog_problem::{Attempt, Origin, Run, Verdict};

/// A step is one call. The witness needs over two hundred times as many.
const STEPS: u64 = 20_000_000;

pub fn all() -> Vec<Attempt<String>> {
    vec![Attempt { name: "reduces-too-late", origin: Origin::Book, verdict: Verdict::WrongAnswer, witness: "three-factors", cause: "A product overflows before its remainder is taken.", run: Run::to_end(|text: &String| reduces_too_late::solve(text)), },
Attempt { name: "halves-twice", origin: Origin::Book, verdict: Verdict::TimeLimit, witness: "largest-exponent", cause: "The work grows with the exponent, as it does in a plain loop or if each half is computed twice.", run: Run::stopped_after(STEPS, |text: &String| halves_twice::solve(text)).but_finishes("three-factors"), },
]
}
