//! The chapter's counts, diffs and pictures, made by tracing the real code.

mod picture;

use pretty_assertions::assert_eq;
use studylog_kit::Cell;
use studylog_testkit::trace::capture_only;
use studylog_testkit::{diff, grouped, snapshot, suite_input};

use crate::attempts::requeued_walls;
use crate::{entry, plain};

pub enum Event {
    /// Each holds a cell and the number of walls broken on the way to it. `Took` also holds the
    /// length of that walk.
    Took(Cell, usize, i32),
    Tried(Cell, usize),
    Queued(Cell, usize),
}

#[test]
fn requeued_walls_cost_more_and_change_no_answer() {
    let mut table = "| Map | Posts' program | Fix | Extra |\n|---|--:|--:|--:|\n".to_owned();
    for name in ["wall-queued-twice", "largest-scattered-30", "largest-pillars-sealed-goal"] {
        let (map, right) = suite_input(entry(), name);
        let [wasteful, fixed] = [requeued_walls::solve, plain::solve].map(|solve| {
            let is_push = |event: &Event| matches!(event, Event::Queued(..));
            let (answer, pushes) = capture_only(is_push, || solve(&map));
            assert_eq!(answer.to_string(), right);
            pushes.len() as u64
        });
        assert!(wasteful > fixed, "nothing is wasted on {name}");
        let extra = ((wasteful - fixed) * 100 + fixed / 2) / fixed;
        table += &format!("| `{name}` | {} | {} | {extra}% |\n", grouped(wasteful), grouped(fixed));
    }
    snapshot!("counts", table);
}

#[test]
fn diffs() {
    let fix = include_str!("../plain.rs");
    snapshot!("diff-requeued", diff("solve", include_str!("../attempts/requeued_walls.rs"), fix));
    snapshot!("diff-layers", diff("solve", include_str!("../attempts/one_visited_layer.rs"), fix));
}
