//! The chapter's counts, diffs and picture, made by tracing the real code.

mod picture;

use pretty_assertions::assert_eq;
use studylog_testkit::trace::capture_only;
use studylog_testkit::{diff, grouped, snapshot, stored_input};

use crate::attempts::keeps_searching;
use crate::input::Match;
use crate::{entry, plain};

pub enum Event {
    /// The loop came to one more order.
    Ordered,
    Began(Vec<usize>),
    /// Who played, how far every script had got, and who won.
    Played([usize; 2], [usize; 3], usize),
}

#[test]
fn orders_after_a_win_are_wasted() {
    let mut table = "| Input | Answer | Posts' program | Fix |\n|---|--:|--:|--:|\n".to_owned();
    for name in ["sample-1", "sample-4", "sample-5", "sample-7"] {
        let (rules, right) = stored_input::<Match>(entry(), name);
        let [wasteful, fixed] = [keeps_searching::solve, plain::solve].map(|solve| {
            let is_order = |event: &Event| matches!(event, Event::Ordered);
            let (answer, orders) = capture_only(is_order, || solve(&rules));
            assert_eq!(answer.to_string(), right);
            orders.len() as u64
        });
        assert_eq!(wasteful, (1..=rules.gestures() as u64).product::<u64>());
        assert_eq!(fixed < wasteful, right == "1", "only a win lets the fix stop early");
        table += &format!("| `{name}` | {right} | {} | {} |\n", grouped(wasteful), grouped(fixed));
    }
    snapshot!("counts", table);
}

#[test]
fn diffs() {
    let fix = include_str!("../plain.rs");
    snapshot!("diff-orders", diff("orders", include_str!("../attempts/keeps_searching.rs"), fix));
    snapshot!("diff-play", diff("play", include_str!("../attempts/script_by_round.rs"), fix));
}
