//! The chapter's diff and picture, made by tracing the real code.

use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, route};
use studylog_testkit::{diff, snapshot, stored_input};

use crate::attempts::forgets_jumps;
use crate::input::Trip;
use crate::{entry, plain};

/// Each holds a cell and the jumps left on it.
pub enum Event {
    Took(Cell, usize, i32),
    Tried(Cell, usize),
    Queued(Cell, usize),
}

type State = (Cell, usize);

#[test]
fn diffs() {
    snapshot!(
        "diff-seen",
        diff("solve", include_str!("attempts/forgets_jumps.rs"), include_str!("plain.rs"))
    );
}

/// Each cell shows the most jumps that any walker has had left on it.
fn panel(trip: &Trip, most: &Grid<Option<usize>>, fresh: &[Cell], lost: &[Cell]) -> Panel {
    let cells = Grid::from_fn(most.rows(), most.cols(), |cell| match most[cell] {
        Some(left) if lost.contains(&cell) => Look::Wrong.with(left),
        Some(left) if fresh.contains(&cell) => Look::Fresh.with(left),
        Some(left) => Look::Seen.with(left),
        None if trip.blocks[cell] => Look::Solid.blank(),
        None => Look::Empty.blank(),
    });
    Panel::new("Most jumps left on each cell", 100, &cells)
}

/// A frame for each level of the search.
fn lane(name: &'static str, trip: &Trip, solve: fn(&Trip) -> i32) -> Lane {
    let (answer, events) = capture(|| solve(trip));
    let mut most = trip.blocks.same_size(None);
    most[(0, 0)] = Some(trip.jumps);
    let mut frames = vec![Frame::new(
        format!("The start. Jumps left: {}.", trip.jumps),
        vec![panel(trip, &most, &[(0, 0)], &[])],
    )];
    let (mut here, mut steps): (State, Vec<(State, State)>) = (((0, 0), trip.jumps), Vec::new());
    let (mut level, mut fresh, mut lost) = (0, Vec::new(), Vec::new());
    for event in events {
        match event {
            Event::Took(cell, left, moves) => {
                if moves > level {
                    let caption = match lost.first() {
                        Some(cell) => format!(
                            "Move {moves}: a walker with more jumps is refused at {cell:?}."
                        ),
                        None => format!(
                            "Move {moves}. Cells newly reached, or with more jumps: {}.",
                            fresh.len()
                        ),
                    };
                    frames.push(Frame::new(caption, vec![panel(trip, &most, &fresh, &lost)]));
                    (level, fresh, lost) = (moves, Vec::new(), Vec::new());
                }
                here = (cell, left);
            }
            Event::Tried(cell, left) if most[cell].is_some_and(|most| most < left) => {
                lost.push(cell)
            }
            Event::Tried(..) => {}
            Event::Queued(cell, left) => {
                steps.push((here, (cell, left)));
                lost.retain(|&other| other != cell || most[cell] >= Some(left));
                if most[cell] < Some(left) {
                    most[cell] = Some(left);
                    fresh.push(cell);
                }
            }
        }
    }
    let last = panel(trip, &most, &[], &[]);
    frames.push(if answer < 0 {
        Frame::new("The queue is empty: no walker has a jump for the fence.", vec![last])
    } else {
        let route = route(&steps, here);
        let drawn =
            route.windows(2).fold(last, |it, step| it.arrow(Look::Route, step[0].0, step[1].0));
        Frame::new(format!("The goal, in {answer} moves."), vec![drawn])
    });
    Lane::new(name, answer, frames)
}

#[test]
fn picture() {
    let (trip, right) = stored_input(entry(), "save-the-jump");
    let picture = Picture {
        legend: &[
            (Look::Solid, "block"),
            (Look::Seen, "seen"),
            (Look::Fresh, "changed by this move"),
            (Look::Wrong, "wrongly refused"),
        ],
        counted: None,
        attempt: lane("forgets-jumps", &trip, forgets_jumps::solve),
        fix: lane("plain", &trip, plain::solve),
    };
    snapshot!("picture", picture.checked(right));
}
