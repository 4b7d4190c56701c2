//! The pictures of all islands growing at once, and of the sample's bridge.

use pretty_assertions::assert_eq;
use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{self, Drawing, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, route};
use studylog_testkit::{snapshot, stored_input};

use super::Event;
use crate::attempts::first_meeting::{self, number_the_islands, SEA};
use crate::attempts::repaired::every_meeting;
use crate::entry;
use crate::input::Map;

/// A search, as far as its events have been followed.
struct Growth<'a> {
    land: &'a Grid<bool>,
    owners: Grid<u32>,
    steps: Vec<(Cell, Cell)>,
    best: Vec<Cell>,
}

impl Growth<'_> {
    fn of(Map { land }: &Map) -> Growth<'_> {
        Growth { land, owners: number_the_islands(land).0, steps: Vec::new(), best: Vec::new() }
    }

    fn letter(&self, cell: Cell) -> char {
        char::from(b'A' + self.owners[cell] as u8 - 1)
    }

    /// Returns a caption, unless the event changes nothing.
    fn follow(&mut self, event: &Event) -> Option<String> {
        match *event {
            Event::Grew(from, to) => {
                self.steps.push((from, to));
                self.owners[to] = self.owners[from];
                Some(format!("Island {} claims a cell of sea.", self.letter(to)))
            }
            Event::Touched(one, other) => {
                let sea_to = |cell| route(&self.steps, cell).split_off(1);
                let bridge = [sea_to(one), sea_to(other)].concat();
                if !self.best.is_empty() && self.best.len() <= bridge.len() {
                    return None;
                }
                self.best = bridge;
                let (one, other) = (self.letter(one), self.letter(other));
                Some(format!("Island {one} meets {other}: a bridge of {}.", self.best.len()))
            }
            _ => None,
        }
    }

    fn panel(&self, newest: Option<Cell>) -> Panel {
        let cells = Grid::from_fn(self.land.rows(), self.land.cols(), |cell| {
            if self.owners[cell] == SEA {
                Look::Empty.blank()
            } else if self.land[cell] {
                Look::Solid.with(self.letter(cell))
            } else if self.best.contains(&cell) {
                Look::Route.with(self.letter(cell).to_lowercase())
            } else {
                let look = if newest == Some(cell) { Look::Fresh } else { Look::Seen };
                look.with(self.letter(cell).to_lowercase())
            }
        });
        Panel::new("Map", 70, &cells)
    }
}

/// A frame for each cell that is claimed and each meeting that sets a record, up to the answer.
fn frames(map: &Map, solve: fn(&Map) -> i32) -> (i32, Vec<Frame>) {
    let (answer, events) = capture(|| solve(map));
    let mut growth = Growth::of(map);
    let mut frames = vec![Frame::new("Each island has a letter.", vec![growth.panel(None)])];
    for (index, event) in events.iter().enumerate() {
        let Some(mut caption) = growth.follow(event) else { continue };
        let is_last = growth.best.len() as i32 == answer;
        if is_last {
            let goes_on = events[index..].iter().any(|event| matches!(event, Event::Grew(..)));
            caption += if goes_on { " It goes on, and meets none shorter." } else { " It stops." };
        }
        let newest = if let Event::Grew(_, cell) = *event { Some(cell) } else { None };
        frames.push(Frame::new(caption, vec![growth.panel(newest)]));
        if is_last {
            return (answer, frames);
        }
    }
    panic!("no bridge of {answer} was drawn");
}

#[test]
fn picture() {
    let (map, right) = stored_input(entry(), "odd-meets-first");
    let (fixed, fix_frames) = frames(&map, every_meeting::solve);
    let (wrong, mut attempt_frames) = frames(&map, first_meeting::solve);
    // The harm shows when the fix finds a better bridge, which the attempt has not waited for.
    let stopped = attempt_frames.last().unwrap().clone();
    attempt_frames.resize(fix_frames.len() - 1, stopped.clone());
    attempt_frames.push(stopped.harmful_if(true));
    let picture = Picture {
        legend: &[
            (Look::Solid, "[A] land, with its island's letter"),
            (Look::Empty, "sea"),
            (Look::Seen, "[a] sea that island A has claimed"),
            (Look::Fresh, "[a] just claimed"),
            (Look::Route, "[a] the best bridge so far"),
        ],
        counted: None,
        attempt: Lane::new("first-meeting", wrong, attempt_frames),
        fix: Lane::new("repaired", fixed, fix_frames),
    };
    snapshot!("picture-first-meeting", picture.checked(right));
}

#[test]
fn sample() {
    let (map, answer) = stored_input::<Map>(entry(), "sample-1");
    let mut growth = Growth::of(&map);
    for event in capture(|| every_meeting::solve(&map)).1 {
        growth.follow(&event);
    }
    assert_eq!(growth.best.len().to_string(), answer);
    let cells = Grid::from_fn(map.land.rows(), map.land.cols(), |cell| match map.land[cell] {
        true => Look::Solid.blank(),
        false if growth.best.contains(&cell) => Look::Route.blank(),
        false => Look::Empty.blank(),
    });
    let drawing = Drawing {
        caption: format!("Three islands, and a bridge of {answer} cells."),
        legend: &[(Look::Solid, "land"), (Look::Empty, "sea"), (Look::Route, "the bridge")],
        panels: vec![Panel::new("Map", 70, &cells)],
    };
    snapshot!("sample", picture::sample(&map, answer, Some(drawing)));
}
