//! Programs with a real mistake, one mistake a file.

mod range_stays_put;
mod stops_one_early;
mod sums_in_32_bits;
mod tries_length_zero;

use studylog_problem::{Attempt, Origin, Run, Verdict};

/// A step is one turn of the search, and a right search makes at most 31.
const STEPS: u64 = 1000;

pub fn all() -> Vec<Attempt<String>> {
    vec![
        Attempt {
            name: "stops-one-early",
            origin: Origin::Book,
            verdict: Verdict::WrongAnswer,
            witness: "answer-is-tried-last",
            cause: "The search stops while one length is still untried.",
            run: Run::to_end(|text: &String| stops_one_early::solve(text)),
        },
        Attempt {
            name: "range-stays-put",
            origin: Origin::Book,
            verdict: Verdict::TimeLimit,
            witness: "range-of-one",
            cause: "A turn of the search can leave its range as it was, so the loop never ends.",
            run: Run::stopped_after(STEPS, |text: &String| range_stays_put::solve(text))
                .but_finishes("shortest-cable"),
        },
        Attempt {
            name: "tries-length-zero",
            origin: Origin::Book,
            verdict: Verdict::RuntimeError,
            witness: "shortest-cable",
            cause: "The search starts from 0, and so can divide by a length of 0.",
            run: Run::to_end(|text: &String| tries_length_zero::solve(text)),
        },
        Attempt {
            name: "sums-in-32-bits",
            origin: Origin::Book,
            verdict: Verdict::WrongAnswer,
            witness: "two-billion",
            cause: "Each number fits in 32 bits, but a sum of them does not.",
            run: Run::to_end(|text: &String| sums_in_32_bits::solve(text)),
        },
    ]
}
