//! The pictures of the slides that a search found.

use std::collections::BTreeMap;

use pretty_assertions::assert_eq;
use studylog_kit::Grid;
use studylog_problem::Budget;
use studylog_testkit::picture::{self, Drawing, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, route};
use studylog_testkit::{grouped, snapshot, stored_input};

use super::Event;
use crate::attempts::{gap_wraps, vector_visited};
use crate::cases::eased_to;
use crate::input::Board;
use crate::{entry, plain};

/// A board on the route that a search found, and the state of the search when it got there.
struct Stop {
    board: Board,
    /// The board before it on the route.
    before: Option<Board>,
    seen: usize,
    compared: u64,
}

impl Stop {
    fn tile_that_slid(&self) -> Option<u8> {
        self.before.map(|before| self.board.tiles[before.gap()])
    }

    fn is_illegal(&self) -> bool {
        self.before.is_some_and(|before| !plain::beside(before.gap()).contains(&self.board.gap()))
    }

    fn panel(&self, title: &str, width: u8) -> Panel {
        let look = if self.is_illegal() { Look::Wrong } else { Look::Fresh };
        let cells = self.board.tiles.map(|tile| match tile {
            0 => Look::Solid.blank(),
            _ if Some(tile) == self.tile_that_slid() => look.with(tile),
            _ => Look::Empty.with(tile),
        });
        let panel = Panel::new(title, width, &Grid::from_values(3, 3, cells.into()));
        let cell = |place: usize| (place / 3, place % 3);
        match self.before {
            Some(before) => panel.arrow(look, cell(self.board.gap()), cell(before.gap())),
            None => panel,
        }
    }

    fn caption(&self, slides: usize) -> String {
        match self.tile_that_slid() {
            None => "The search starts from this board.".to_owned(),
            Some(tile) if self.is_illegal() => format!(
                "Slide {slides}: tile {tile} crosses from one end of a row to the far end of \
                 another. No real board allows that."
            ),
            Some(tile) => format!("Slide {slides}: tile {tile} moves into the gap beside it."),
        }
    }
}

fn stops(solve: impl FnOnce() -> i32) -> Vec<Stop> {
    let (answer, events) = capture(solve);
    let mut compared = 0;
    let mut steps = Vec::new();
    let mut taken = BTreeMap::new();
    for event in events {
        match event {
            Event::Took(board, seen) => drop(taken.insert(board, (seen, compared))),
            Event::Compared(times) => compared += times as u64,
            Event::Reached(from, to) => steps.push((from, to)),
            Event::LookedAmong(_) => {}
        }
    }
    let mut stops: Vec<Stop> = Vec::new();
    for board in route(&steps, Board::SOLVED) {
        let (seen, compared) = taken[&board];
        stops.push(Stop { board, before: stops.last().map(|stop| stop.board), seen, compared });
    }
    assert_eq!(stops.len() as i32 - 1, answer, "a stop for each slide");
    stops
}

fn lane(name: &'static str, stops: &[Stop], frame: fn(usize, &Stop) -> Frame) -> Lane {
    let frames = stops.iter().enumerate().map(|(slides, stop)| frame(slides, stop)).collect();
    Lane::new(name, stops.len() - 1, frames)
}

#[test]
fn picture_of_list_and_set() {
    fn frame(slides: usize, stop: &Stop) -> Frame {
        let seen = grouped(stop.seen as u64);
        let caption = format!("{} Boards seen by now: {seen}.", stop.caption(slides));
        let frame = Frame::new(caption, vec![stop.panel("Board", 55).sliding()]);
        // The waste only grows, so it is plainest at the end.
        frame.counting(stop.compared).harmful_if(stop.board == Board::SOLVED)
    }
    let board = eased_to(14, stored_input(entry(), "eighteen-slides").0);
    let with_list = || vector_visited::solve(&board, &mut Budget::new(u64::MAX)).unwrap();
    let picture = Picture {
        legend: &[
            (Look::Empty, "[5] a tile"),
            (Look::Solid, "the gap"),
            (Look::Fresh, "[5] the tile that slid"),
            (Look::Fresh, "[→] its slide"),
            (Look::Bare, "The bar is the comparisons made before the search reached this board."),
        ],
        counted: Some("comparisons"),
        attempt: lane("vector-visited", &stops(with_list), frame),
        fix: lane("plain", &stops(|| plain::solve(&board)), frame),
    };
    snapshot!("picture", picture.checked(14));
}

#[test]
fn picture_of_the_wrapping_gap() {
    fn frame(slides: usize, stop: &Stop) -> Frame {
        let panel = stop.panel("Board", 55).sliding();
        Frame::new(stop.caption(slides), vec![panel]).harmful_if(stop.is_illegal())
    }
    let (board, right) = stored_input(entry(), "gap-at-row-end");
    let picture = Picture {
        legend: &[
            (Look::Empty, "[5] a tile"),
            (Look::Solid, "the gap"),
            (Look::Fresh, "[5] the tile that slid"),
            (Look::Fresh, "[→] its slide"),
            (Look::Wrong, "[6] a tile that cannot have slid there"),
            (Look::Wrong, "[→] its illegal slide"),
        ],
        counted: None,
        attempt: lane("gap-wraps", &stops(|| gap_wraps::solve(&board)), frame),
        fix: lane("plain", &stops(|| plain::solve(&board)), frame),
    };
    snapshot!("picture-gap-wraps", picture.checked(right));
}

#[test]
fn sample() {
    let (board, answer) = stored_input(entry(), "sample-1");
    let stops = stops(|| plain::solve(&board));
    assert_eq!((stops.len() - 1).to_string(), answer);
    let titles = ["Start", "Slide 1", "Slide 2", "Slide 3"];
    let drawing = Drawing {
        caption: format!("{answer} slides put the tiles in order."),
        legend: &[
            (Look::Empty, "[5] a tile"),
            (Look::Solid, "the gap"),
            (Look::Fresh, "[5] the tile that slid"),
            (Look::Fresh, "[→] its slide"),
        ],
        panels: stops.iter().zip(titles).map(|(stop, title)| stop.panel(title, 23)).collect(),
    };
    snapshot!("sample", picture::sample(board, answer, Some(drawing)));
}
