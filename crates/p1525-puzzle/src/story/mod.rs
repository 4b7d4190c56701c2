//! The chapter's counts, diffs and pictures, made by tracing the real code.

mod picture;

use std::cell::Cell;
use std::rc::Rc;

use pretty_assertions::assert_eq;
use studylog_problem::Budget;
use studylog_testkit::trace::capture_only;
use studylog_testkit::{diff, grouped, snapshot, stored_input};

use crate::attempts::vector_visited;
use crate::cases::eased_to;
use crate::input::Board;
use crate::{entry, plain};

pub enum Event {
    /// A board left the queue, with this many seen.
    Took(Board, usize),
    /// The set was asked about a board while it held this many.
    LookedAmong(usize),
    Compared(usize),
    Reached(Board, Board),
}

/// The set's comparisons, and the sum of its sizes at each look-up: what a list would make.
fn set_and_list_costs(board: Board) -> (u64, u64) {
    let costs = Rc::new(Cell::new((0, 0)));
    let counter = Rc::clone(&costs);
    let count = move |event: &Event| {
        match *event {
            Event::Compared(times) => counter.update(|(set, list)| (set + times as u64, list)),
            Event::LookedAmong(size) => counter.update(|(set, list)| (set, list + size as u64)),
            _ => {}
        }
        false
    };
    capture_only(count, || plain::solve(&board));
    costs.get()
}

#[test]
fn a_list_falls_ever_further_behind_a_set() {
    let (deep, _) = stored_input(entry(), "eighteen-slides");
    let row = |name: &str, (set, list): (u64, u64)| {
        format!(
            "| {name} | {} | {} | {}× |\n",
            grouped(list),
            grouped(set),
            grouped((list + set / 2) / set)
        )
    };
    let mut table = "| Slides | List | Set | Ratio |\n|---|--:|--:|--:|\n".to_owned();
    for slides in [2, 6, 10, 14, 18] {
        let (board, mut budget) = (eased_to(slides, deep), Budget::new(u64::MAX));
        assert_eq!(vector_visited::solve(&board, &mut budget), Ok(slides));
        let costs = set_and_list_costs(board);
        assert_eq!(budget.spent(), costs.1, "the list's cost follows from the set's sizes");
        table += &row(&slides.to_string(), costs);
    }
    let costs = set_and_list_costs(stored_input(entry(), "two-tiles-swapped").0);
    snapshot!("counts", table + &row("unsolvable", costs));
}

#[test]
fn diffs() {
    let fix = include_str!("../plain.rs");
    snapshot!("diff-search", diff("search", include_str!("../attempts/vector_visited.rs"), fix));
    snapshot!("diff-beside", diff("beside", include_str!("../attempts/gap_wraps.rs"), fix));
}
