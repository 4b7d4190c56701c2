//! Programs with a real mistake, one mistake a file.

mod best_ratio_first;
mod fills_upward;

use studylog_problem::{Attempt, Origin, Run, Verdict};

pub fn all() -> Vec<Attempt<String>> {
    vec![
        Attempt {
            name: "best-ratio-first",
            origin: Origin::Book,
            verdict: Verdict::WrongAnswer,
            witness: "two-beat-one",
            cause: "The item with the most value for its weight can leave room that nothing fills.",
            run: Run::to_end(|text: &String| best_ratio_first::solve(text)),
        },
        Attempt {
            name: "fills-upward",
            origin: Origin::Book,
            verdict: Verdict::WrongAnswer,
            witness: "one-light-item",
            cause:
                "The table is filled upward, so an item is added to entries that hold it already.",
            run: Run::to_end(|text: &String| fills_upward::solve(text)),
        },
    ]
}
