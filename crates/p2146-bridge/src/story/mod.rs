//! The chapter's counts, diffs and pictures, made by tracing the real code.

mod growing;
mod overflow;

use pretty_assertions::assert_eq;
use studylog_kit::Cell;
use studylog_testkit::trace::capture_only;
use studylog_testkit::{diff, grouped, snapshot};

use crate::attempts::silent_overflow;
use crate::cases::checkerboard;
use crate::plain;

pub enum Event {
    Painted(Cell),
    /// An island is complete.
    Listed,
    /// The address that an entry of the island table went to.
    Wrote(usize),
    /// A search from one island stepped from a cell on to other land, after a bridge this long.
    Met(Cell, Cell, i32),
    /// These two hold places in a `fast::Chart`.
    Grew(usize, usize),
    Touched(usize, usize),
}

#[test]
fn checkerboards_go_wrong_from_73() {
    let mut table = "| Side | Islands | It prints | Right |\n|--:|--:|--:|--:|\n".to_owned();
    for side in 2..=100 {
        let map = checkerboard(side);
        let printed = silent_overflow::solve(&map);
        assert_eq!(printed, i32::from(side < 73), "what the C++ program prints at {side}");
        if [14, 15, 72, 73, 100].contains(&side) {
            let is_island = |event: &Event| matches!(event, Event::Listed);
            let (right, islands) = capture_only(is_island, || plain::solve(&map));
            table +=
                &format!("| {side} | {} | {printed} | {right} |\n", grouped(islands.len() as u64));
        }
    }
    snapshot!("counts", table);
}

#[test]
fn diffs() {
    snapshot!(
        "diff-table",
        diff("solve", include_str!("../attempts/program.rs"), include_str!("../plain.rs"))
    );
    snapshot!(
        "diff-grow",
        diff("grow", include_str!("../attempts/first_meeting.rs"), include_str!("../fast.rs"))
    );
}
