//! The picture of a search spreading over the map, and the drawing of a sample.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;
use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{self, Drawing, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, route};
use studylog_testkit::{snapshot, stored_input};

use super::Event;
use crate::attempts::forgets_jumps;
use crate::input::Trip;
use crate::{entry, plain};

/// A cell, and the jumps left on it.
type Walker = (Cell, usize);

type Cells = BTreeSet<Cell>;

/// One more move for every walker.
#[derive(Default)]
struct Level {
    tried: Vec<Walker>,
    /// Each walker that was queued, after the one that it came from.
    steps: Vec<(Walker, Walker)>,
}

/// A search's answer, its levels, and the walkers on its route.
fn search(trip: &Trip, solve: fn(&Trip) -> i32) -> (i32, Vec<Level>, Vec<Walker>) {
    let (answer, events) = capture(|| solve(trip));
    let mut levels: Vec<Level> = Vec::new();
    let mut here = ((0, 0), trip.jumps);
    for event in events {
        match event {
            Event::Took(cell, left, moves) => {
                here = (cell, left);
                levels.resize_with(moves as usize + 1, Level::default);
            }
            Event::Tried(cell, left) => levels.last_mut().unwrap().tried.push((cell, left)),
            Event::Queued(cell, left) => {
                levels.last_mut().unwrap().steps.push((here, (cell, left)))
            }
            Event::Waiting(_) => {}
        }
    }
    // The last level found the goal, or nothing at all.
    levels.pop();
    let steps: Vec<_> = levels.iter().flat_map(|level| level.steps.clone()).collect();
    let route = if answer < 0 { Vec::new() } else { route(&steps, here) };
    (answer, levels, route)
}

fn with_route(mut panel: Panel, route: &[Walker]) -> Panel {
    for step in route.windows(2) {
        panel = panel.arrow(Look::Route, step[0].0, step[1].0);
    }
    panel
}

/// Each cell shows the most jumps that any walker has had left on it.
fn panel(trip: &Trip, most: &Grid<Option<usize>>, fresh: &Cells, refused: &Cells) -> Panel {
    let cells = Grid::from_fn(most.rows(), most.cols(), |cell| match most[cell] {
        Some(left) if refused.contains(&cell) => Look::Wrong.with(left),
        Some(left) if fresh.contains(&cell) => Look::Fresh.with(left),
        Some(left) => Look::Seen.with(left),
        None if trip.blocks[cell] => Look::Solid.blank(),
        None => Look::Empty.blank(),
    });
    Panel::new("Most jumps left on each cell", 100, &cells)
}

fn listed(cells: &Cells) -> String {
    Vec::from_iter(cells.iter().map(|cell| format!("{cell:?}"))).join(", ")
}

fn lane(name: &'static str, trip: &Trip, solve: fn(&Trip) -> i32) -> Lane {
    let (answer, levels, route) = search(trip, solve);
    let mut most = trip.blocks.same_size(None);
    most[(0, 0)] = Some(trip.jumps);
    let start = panel(trip, &most, &Cells::from([(0, 0)]), &Cells::new());
    let mut frames = vec![Frame::new("The start, with one jump left.", vec![start])];
    for (moves, level) in (1..).zip(&levels) {
        let mut fresh = Cells::new();
        for &(_, (cell, left)) in &level.steps {
            if most[cell] < Some(left) {
                most[cell] = Some(left);
                fresh.insert(cell);
            }
        }
        let is_refused = |&&(cell, left): &&Walker| most[cell].is_some_and(|most| most < left);
        let refused = Cells::from_iter(level.tried.iter().filter(is_refused).map(|it| it.0));
        let with_jump =
            Cells::from_iter(fresh.iter().copied().filter(|&cell| most[cell] > Some(0)));

        let mut caption = format!("Move {moves}.");
        if !refused.is_empty() {
            caption += &format!(" A walker that kept its jump is refused at {}.", listed(&refused));
        }
        caption += &if with_jump.is_empty() {
            " No walker with a jump is left.".to_owned()
        } else {
            format!(" Walkers that keep their jump step to {}.", listed(&with_jump))
        };
        if moves == 1 {
            caption += &format!(" Others spend it, and mark {}.", listed(&(&fresh - &with_jump)));
        }
        let frame = Frame::new(caption, vec![panel(trip, &most, &fresh, &refused)]);
        frames.push(frame.harmful_if(!refused.is_empty() && with_jump.is_empty()));
    }
    let caption = match answer {
        -1 => "The queue is empty, and no walker has crossed the fence.".to_owned(),
        _ => format!("The goal, in {answer} moves. The jump comes last."),
    };
    let last = panel(trip, &most, &Cells::new(), &Cells::new());
    frames.push(Frame::new(caption, vec![with_route(last, &route)]));
    Lane::new(name, answer, frames)
}

#[test]
fn picture() {
    let (trip, right) = stored_input(entry(), "save-the-jump");
    let picture = Picture {
        legend: &[
            (Look::Solid, "block"),
            (Look::Empty, "not reached"),
            (Look::Seen, "[1] reached, with at most this many jumps left"),
            (Look::Fresh, "[1] changed by this move"),
            (Look::Wrong, "[0] marked by a walker with no jump, so it refuses one with a jump"),
            (Look::Route, "[→] a move of the route: a step if short, a jump if long"),
            (Look::Bare, "Cells are (row, column), from 0. The goal is at the bottom right."),
        ],
        counted: None,
        attempt: lane("forgets-jumps", &trip, forgets_jumps::solve),
        fix: lane("plain", &trip, plain::solve),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (trip, answer) = stored_input::<Trip>(entry(), "sample-1");
    let (_, _, route) = search(&trip, plain::solve);
    assert_eq!((route.len() - 1).to_string(), answer);
    let cells = Grid::from_fn(trip.blocks.rows(), trip.blocks.cols(), |cell| {
        match route.iter().position(|walker| walker.0 == cell) {
            Some(moves) => Look::Route.with(moves),
            None if trip.blocks[cell] => Look::Solid.blank(),
            None => Look::Empty.blank(),
        }
    });
    let drawing = Drawing {
        caption: format!("{answer} moves, of which one is a jump."),
        legend: &[
            (Look::Solid, "block"),
            (Look::Empty, "open"),
            (Look::Route, "[2] the monkey after this many moves"),
            (Look::Route, "[→] a move"),
        ],
        panels: vec![with_route(Panel::new("Map", 60, &cells), &route)],
    };
    snapshot!("sample", picture::sample(&trip, answer, Some(drawing)));
}
