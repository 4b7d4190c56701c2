//! The chapter's counts, diffs and pictures, made by tracing the real code.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use pretty_assertions::assert_eq;
use studylog_kit::Grid;
use studylog_problem::Budget;
use studylog_testkit::picture::{Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, capture_only, route};
use studylog_testkit::{diff, grouped, snapshot, stored_input};

use crate::attempts::{gap_wraps, vector_visited};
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
    assert_eq!(costs.1, 51_340_008_282, "the count for the C++ program");
    snapshot!("counts", table + &row("unsolvable", costs));
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!("diff-search", diff("search", include_str!("attempts/vector_visited.rs"), fix));
    snapshot!("diff-beside", diff("beside", include_str!("attempts/gap_wraps.rs"), fix));
}

/// A step of the route that a search found, and the state of the search when it got there.
struct Stop {
    slid: Option<u8>,
    panel: Panel,
    seen: usize,
    compared: u64,
}

fn stops(events: Vec<Event>) -> Vec<Stop> {
    let (mut compared, mut steps, mut taken) = (0, Vec::new(), BTreeMap::new());
    for event in events {
        match event {
            Event::Took(board, seen) => drop(taken.insert(board, (seen, compared))),
            Event::Compared(times) => compared += times as u64,
            Event::Reached(from, to) => steps.push((from, to)),
            Event::LookedAmong(_) => {}
        }
    }
    let boards = route(&steps, Board::SOLVED);
    let stop = |(step, board): (usize, &Board)| {
        let slid = step.checked_sub(1).map(|before| board.tiles[boards[before].gap()]);
        let cells = board.tiles.map(|tile| match tile {
            0 => Look::Bare.blank(),
            _ if Some(tile) == slid => Look::Fresh.with(tile),
            _ => Look::Empty.with(tile),
        });
        let panel = Panel::new("Board", 55, &Grid::from_values(3, 3, cells.into())).sliding();
        let (seen, compared) = taken[board];
        Stop { slid, panel, seen, compared }
    };
    boards.iter().enumerate().map(stop).collect()
}

fn lane(name: &'static str, counted: bool, solve: impl FnOnce() -> i32) -> Lane {
    let (answer, events) = capture(solve);
    let frame = |(step, Stop { slid, panel, seen, compared })| {
        let caption = match slid {
            None => "The search starts from this board.".to_owned(),
            Some(tile) => {
                format!("Slide {step}: tile {tile}. Boards seen by now: {}.", grouped(seen as u64))
            }
        };
        let frame = Frame::new(caption, vec![panel]);
        if counted {
            frame.counting(compared)
        } else {
            frame
        }
    };
    let frames: Vec<_> = stops(events).into_iter().enumerate().map(frame).collect();
    assert_eq!(frames.len() as i32 - 1, answer, "a frame for each slide");
    Lane::new(name, answer, frames)
}

const LEGEND: &[(Look, &str)] = &[(Look::Empty, "tile"), (Look::Fresh, "just slid")];

#[test]
fn picture_of_list_and_set() {
    let board = eased_to(14, stored_input(entry(), "eighteen-slides").0);
    let with_list = || vector_visited::solve(&board, &mut Budget::new(u64::MAX)).unwrap();
    let picture = Picture {
        legend: LEGEND,
        counted: Some("comparisons"),
        attempt: lane("vector-visited", true, with_list),
        fix: lane("plain", true, || plain::solve(&board)),
    };
    snapshot!("picture", picture.checked(14));
}

#[test]
fn picture_of_the_wrapping_gap() {
    let (board, right) = stored_input(entry(), "gap-at-row-end");
    let picture = Picture {
        legend: LEGEND,
        counted: None,
        attempt: lane("gap-wraps", false, || gap_wraps::solve(&board)),
        fix: lane("plain", false, || plain::solve(&board)),
    };
    snapshot!("picture-gap-wraps", picture.checked(right));
}
