//! Programs with a real mistake, one mistake a file.

mod largest_from_zero;
mod rounds_down;

use studylog_problem::{Attempt, Origin, Run, Verdict};

pub fn all() -> Vec<Attempt<String>> {
    vec![
        Attempt {
            name: "rounds-down",
            origin: Origin::Book,
            verdict: Verdict::WrongAnswer,
            witness: "negative-half",
            cause: "A negative quotient is rounded down, where the task rounds it toward 0.",
            run: Run::to_end(|text: &String| rounds_down::solve(text)),
        },
        Attempt {
            name: "largest-from-zero",
            origin: Origin::Book,
            verdict: Verdict::WrongAnswer,
            witness: "only-negative",
            cause:
                "The maximum starts at 0, which is larger than every result if all are negative.",
            run: Run::to_end(|text: &String| largest_from_zero::solve(text)),
        },
    ]
}
