//! The chapter's counts, diffs and pictures, made by tracing the real code.

mod picture;

use pretty_assertions::assert_eq;
use studylog_kit::{Cell, Grid};
use studylog_problem::MemoryLimit;
use studylog_testkit::trace::capture_only;
use studylog_testkit::{diff, grouped, snapshot};

use crate::attempts::marks_when_popped;
use crate::input::Trip;
use crate::plain;

pub enum Event {
    /// These three hold a cell and the jumps left on it. `Took` also holds the moves made.
    Took(Cell, usize, i32),
    Tried(Cell, usize),
    Queued(Cell, usize),
    /// The length of the queue.
    Waiting(usize),
}

/// A program's answer, and the length of its queue at each entry that it took.
fn queue_lengths(solve: impl FnOnce() -> i32) -> (i32, Vec<u64>) {
    let (answer, events) = capture_only(|event| matches!(event, Event::Waiting(_)), solve);
    let length = |event| if let Event::Waiting(length) = event { length as u64 } else { 0 };
    (answer, events.into_iter().map(length).collect())
}

#[test]
fn marking_late_queues_every_shortest_route() {
    let mut table = "| Open map | Attempt | Fix |\n|---|--:|--:|\n".to_owned();
    for side in [2, 4, 6, 8, 10, 12] {
        let trip = Trip { jumps: 0, blocks: Grid::from_fn(side, side, |_| false) };
        let attempt = || marks_when_popped::solve(&trip, &MemoryLimit::megabytes(256)).unwrap();
        let (late_answer, late) = queue_lengths(attempt);
        let (answer, early) = queue_lengths(|| plain::solve(&trip));
        assert_eq!([late_answer, answer], [2 * (side as i32 - 1); 2]);

        // A route is a choice of which of its moves go down: a binomial coefficient.
        let down = side as u64 - 1;
        let routes = (1..=down).fold(1, |routes, step| routes * (down + step) / step);
        assert_eq!(late.last(), Some(&routes), "the entries for the goal");

        let [late, early] = [late, early].map(|it| grouped(it.into_iter().max().unwrap()));
        table += &format!("| {side} × {side} | {late} | {early} |\n");
    }
    snapshot!("counts", table);
}

#[test]
fn diffs() {
    let fix = include_str!("../plain.rs");
    snapshot!("diff-seen", diff("solve", include_str!("../attempts/forgets_jumps.rs"), fix));
    let attempt = include_str!("../attempts/marks_when_popped.rs");
    snapshot!("diff-marks", diff("search", attempt, fix));
}
