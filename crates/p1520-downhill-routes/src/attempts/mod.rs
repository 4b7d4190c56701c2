//! Programs with a real mistake, one mistake a file.

mod walks_every_route;
mod zero_means_unknown;

use studylog_problem::{Attempt, Origin, Run, Verdict};

/// A step is one call. A right search makes at most half a million.
const STEPS: u64 = 10_000_000;

pub fn all() -> Vec<Attempt<String>> {
    vec![Attempt { name: "walks-every-route", origin: Origin::Book, verdict: Verdict::TimeLimit, witness: "worst-many-routes", cause: "The search has no memo, so it explores a cell again for every route that reaches it.", run: Run::stopped_after(STEPS, |text: &String| walks_every_route::solve(text)).but_finishes("sample-1"), },
Attempt { name: "zero-means-unknown", origin: Origin::Book, verdict: Verdict::TimeLimit, witness: "worst-dead-end-slope", cause: "The memo treats 0 as \"not yet known\", so a dead end is explored again every time.", run: Run::stopped_after(STEPS, |text: &String| zero_means_unknown::solve(text)).but_finishes("worst-many-routes"), },
]
}
