//! The chapter's counts, diffs and pictures, made by tracing the real code.

mod cube;
mod picture;

use std::collections::HashSet;

use pretty_assertions::assert_eq;
use studylog_testkit::trace::capture_only;
use studylog_testkit::{diff, snapshot, stored_input};

use crate::attempts::{input_overwritten, repaired, turn_in_place};
use crate::cases::from_bits;
use crate::entry;
use crate::input::{Cube, Plate};

#[derive(PartialEq, Eq, Hash)]
pub enum Event {
    /// The plates in a new order, before any is turned.
    Stacked(Cube),
    /// The order and the turns of the cube that is made and searched next.
    Chose([usize; 5], [usize; 5]),
    /// A plate in the middle of a turn, after one more row has been written.
    TurnedRow(Plate),
    /// The search stepped from one spot to another, which is this far from the entrance.
    Reached([i32; 3], [i32; 3], i32),
    Escaped(i32),
}

#[test]
#[ignore = "searches two million cubes"]
fn the_draft_is_right_once_every_bug_is_mended() {
    let samples = (1..=8).map(|number| format!("sample-{number}"));
    let bugs = ["clobber", "distance", "entrance", "reached", "reset", "rotation", "verdict"];
    for name in samples.chain(bugs.map(|bug| format!("only-{bug}"))) {
        let (maze, right) = stored_input(entry(), &name);
        assert_eq!(repaired::solve(&maze).to_string(), right, "{name}");
    }
}

#[test]
fn a_turn_in_place_loses_12_of_25_cells() {
    let is_lost = |cell: &usize| {
        let mut plate = from_bits([1 << cell; 5]).plates[0];
        turn_in_place::turn(&mut plate);
        plate == Plate::default()
    };
    assert_eq!((0..25).filter(is_lost).count(), 12);
}

#[test]
fn an_overwritten_input_leaves_72_of_120_orders() {
    let maze = from_bits([2, 4, 8, 16, 32]);
    let is_stack = |event: &Event| matches!(event, Event::Stacked(_));
    let (_, stacks) = capture_only(is_stack, || input_overwritten::solve(&maze));
    assert_eq!(stacks.len(), 120);
    assert_eq!(HashSet::<Event>::from_iter(stacks).len(), 72);
}

#[test]
fn diffs() {
    let source = |file: &str| std::fs::read_to_string(format!("src/{file}.rs")).unwrap();
    for (attempt, anchor, fix) in [
        ("first_draft", "next_turns", "plain"),
        ("read_before_bounds", "search", "attempts/search"),
        ("never_reset", "solve", "attempts/repaired"),
        ("failures_compete", "solve", "attempts/repaired"),
        ("counts_cells", "search", "attempts/search"),
        ("last_search_decides", "solve", "attempts/repaired"),
        ("shut_entrance", "search", "attempts/search"),
        ("turn_in_place", "turn", "plain"),
        ("input_overwritten", "solve", "attempts/repaired"),
        ("never_reordered", "solve", "plain"),
    ] {
        let wrong = source(&format!("attempts/{attempt}")).replace("pub fn", "fn");
        let right = source(fix).replace("pub fn", "fn");
        snapshot!(format!("diff-{}", attempt.replace('_', "-")), diff(anchor, &wrong, &right));
    }
}
