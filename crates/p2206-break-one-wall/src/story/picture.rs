//! The picture of a search on both layers of the map, and the drawing of a sample.

use pretty_assertions::assert_eq;
use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{self, Drawing, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, route};
use studylog_testkit::{snapshot, stored_input};

use super::Event;
use crate::attempts::one_visited_layer;
use crate::input::Map;
use crate::{entry, plain};

/// A cell, and the number of walls broken on the way to it.
type Walker = (Cell, usize);

/// The cell at which the attempt will refuse the walker that went round.
const CONTESTED: Cell = (1, 2);

/// One more step for every walker.
#[derive(Default)]
struct Level {
    tried: Vec<Walker>,
    /// Each walker that was queued, after the one that it came from.
    steps: Vec<(Walker, Walker)>,
}

/// A search's answer and its levels, of which the first makes the walks of length 2.
fn search(map: &Map, solve: fn(&Map) -> i32) -> (i32, Vec<Level>) {
    let (answer, events) = capture(|| solve(map));
    let mut levels: Vec<Level> = Vec::new();
    let mut here = ((0, 0), 0);
    for event in events {
        match event {
            Event::Took(cell, broken, length) => {
                here = (cell, broken);
                levels.resize_with(length as usize, Level::default);
            }
            Event::Tried(cell, broken) => levels.last_mut().unwrap().tried.push((cell, broken)),
            Event::Queued(cell, broken) => {
                levels.last_mut().unwrap().steps.push((here, (cell, broken)))
            }
        }
    }
    if answer > 0 {
        // The search ended part of the way through this one.
        levels.pop();
    }
    (answer, levels)
}

/// Both layers, with the length of the walk that reached each cell.
fn panels(map: &Map, lengths: &[Grid<i32>; 2], newest: i32, refused: &[Cell]) -> Vec<Panel> {
    let panel = |layer: usize, title: &str| {
        let cells =
            Grid::from_fn(map.walls.rows(), map.walls.cols(), |cell| match lengths[layer][cell] {
                _ if layer == 0 && refused.contains(&cell) => Look::Wrong.blank(),
                0 if map.walls[cell] => Look::Solid.blank(),
                0 => Look::Empty.blank(),
                length if map.walls[cell] => Look::Solid.with(length),
                length if cell == map.walls.last_cell() => Look::Route.with(length),
                length if length == newest => Look::Fresh.with(length),
                length => Look::Seen.with(length),
            });
        Panel::new(title, 49, &cells)
    };
    vec![panel(0, "No wall broken yet"), panel(1, "One wall broken")]
}

fn lane(name: &'static str, map: &Map, solve: fn(&Map) -> i32) -> Lane {
    let (answer, levels) = search(map, solve);
    let mut lengths = [map.walls.same_size(0), map.walls.same_size(0)];
    lengths[0][(0, 0)] = 1;
    let mut frames = vec![Frame::new("Length 1: the start.", panels(map, &lengths, 1, &[]))];
    let mut refused = Vec::new();
    for (length, level) in (2..).zip(&levels) {
        let queued = Vec::from_iter(level.steps.iter().map(|&(_, walker)| walker));
        for &(cell, broken) in &queued {
            lengths[broken][cell] = length;
        }
        // Turned away, with its break in hand, from a cell where no such walker has been.
        let loss = level.tried.iter().find(|&&(cell, broken)| broken == 0 && lengths[0][cell] == 0);
        refused.extend(loss.map(|&(cell, _)| cell));

        let mut caption = format!("Length {length}.");
        if let Some((cell, _)) = loss {
            caption += &format!(
                " The walker with no wall broken is refused at {cell:?}, which a walker that \
                 broke a wall has marked."
            );
        } else if length == answer {
            caption += " A walker reaches the goal.";
        } else if queued.is_empty() {
            caption += " No walker can move, and the queue is empty.";
        } else {
            if let Some((cell, _)) = queued.iter().find(|&&(cell, _)| map.walls[cell]) {
                caption += &format!(" A walker breaks into the wall at {cell:?}.");
            }
            if queued.contains(&(CONTESTED, 1)) {
                caption += &format!(" A walker that broke a wall marks {CONTESTED:?}.");
            }
            match queued.iter().find(|&&(_, broken)| broken == 0) {
                Some((cell, _)) => {
                    caption += &format!(" A walker with no wall broken reaches {cell:?}.")
                }
                None => caption += " Only walkers that have broken a wall are left.",
            }
        }
        let frame = Frame::new(caption, panels(map, &lengths, length, &refused));
        frames.push(frame.harmful_if(loss.is_some()));
    }
    Lane::new(name, answer, frames)
}

#[test]
fn picture() {
    let (map, right) = stored_input(entry(), "save-the-break");
    let picture = Picture {
        legend: &[
            (Look::Solid, "wall"),
            (Look::Empty, "open"),
            (Look::Seen, "[3] reached, by a walk of this length"),
            (Look::Fresh, "[3] just reached"),
            (Look::Solid, "[3] a wall that a walker broke into: the way to the second layer"),
            (Look::Wrong, "wrongly refused"),
            (Look::Route, "[12] the goal"),
            (Look::Bare, "Cells are (row, column), from 0."),
            (Look::Bare, "The attempt's one grid of marks is drawn as two, by who made each mark."),
        ],
        counted: None,
        attempt: lane("one-visited-layer", &map, one_visited_layer::solve),
        fix: lane("plain", &map, plain::solve),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (map, answer) = stored_input::<Map>(entry(), "sample-1");
    let (_, levels) = search(&map, plain::solve);
    let steps = Vec::from_iter(levels.into_iter().flat_map(|level| level.steps));
    let walk = route(&steps, (map.walls.last_cell(), 1));
    assert_eq!(walk.len().to_string(), answer);
    let cells = Grid::from_fn(map.walls.rows(), map.walls.cols(), |cell| {
        match (walk.iter().position(|walker| walker.0 == cell), map.walls[cell]) {
            (Some(steps), true) => Look::Solid.with(steps + 1),
            (Some(steps), false) => Look::Route.with(steps + 1),
            (None, true) => Look::Solid.blank(),
            (None, false) => Look::Empty.blank(),
        }
    });
    let drawing = Drawing {
        caption: format!("The shortest walk has {answer} cells."),
        legend: &[
            (Look::Solid, "wall"),
            (Look::Empty, "open"),
            (Look::Route, "[3] the walk's third cell"),
            (Look::Solid, "[2] the wall that it breaks"),
        ],
        panels: vec![Panel::new("Map", 60, &cells)],
    };
    snapshot!("sample", picture::sample(&map, answer, Some(drawing)));
}
