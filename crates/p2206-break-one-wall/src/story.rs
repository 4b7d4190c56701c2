//! The chapter's counts, diffs and picture, made by tracing the real code.

use pretty_assertions::assert_eq;
use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, capture_only};
use studylog_testkit::{diff, grouped, snapshot, stored_input, suite_input};

use crate::attempts::{one_visited_layer, requeued_walls};
use crate::input::Map;
use crate::{entry, plain};

pub enum Event {
    /// A walker left the queue, after a walk this long.
    Took(i32),
    /// These two hold a cell and the number of walls broken on the way to it.
    Tried(Cell, usize),
    Queued(Cell, usize),
}

#[test]
fn requeued_walls_cost_more_and_change_no_answer() {
    let mut table = "| Map | Posts' program | Fix | Extra |\n|---|--:|--:|--:|\n".to_owned();
    for name in ["wall-queued-twice", "largest-scattered-30", "largest-pillars-sealed-goal"] {
        let (map, right) = suite_input(entry(), name);
        let [wasteful, fixed] = [requeued_walls::solve, plain::solve].map(|solve| {
            let is_push = |event: &Event| matches!(event, Event::Queued(..));
            let (answer, pushes) = capture_only(is_push, || solve(&map));
            assert_eq!(answer.to_string(), right);
            pushes.len() as u64
        });
        assert!(wasteful > fixed, "nothing is wasted on {name}");
        let extra = ((wasteful - fixed) * 100 + fixed / 2) / fixed;
        table += &format!("| `{name}` | {} | {} | {extra}% |\n", grouped(wasteful), grouped(fixed));
    }
    snapshot!("counts", table);
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!("diff-requeued", diff("solve", include_str!("attempts/requeued_walls.rs"), fix));
    snapshot!("diff-layers", diff("solve", include_str!("attempts/one_visited_layer.rs"), fix));
}

/// A cell, and the number of walls broken on the way to it.
type Walker = (Cell, usize);

/// Both layers, with the length of the walk that reached each cell.
fn panels(map: &Map, lengths: &[Grid<i32>; 2], newest: i32, lost: &[Walker]) -> Vec<Panel> {
    let panel = |(layer, title): (usize, &str)| {
        let cells =
            Grid::from_fn(map.walls.rows(), map.walls.cols(), |cell| match lengths[layer][cell] {
                _ if lost.contains(&(cell, layer)) => Look::Wrong.with("✕"),
                0 if map.walls[cell] => Look::Solid.blank(),
                0 => Look::Empty.blank(),
                length if map.walls[cell] => Look::Solid.with(length),
                length if cell == map.walls.last_cell() => Look::Route.with(length),
                length if length == newest => Look::Fresh.with(length),
                length => Look::Seen.with(length),
            });
        Panel::new(title, 76, &cells)
    };
    ["No wall broken yet", "One wall broken"].into_iter().enumerate().map(panel).collect()
}

/// A frame for each level of the search.
fn lane(name: &'static str, map: &Map, solve: fn(&Map) -> i32) -> Lane {
    let (answer, events) = capture(|| solve(map));
    // Each event, under the length that the walkers of its level are about to have.
    let mut next_length = 0;
    let dated = events.into_iter().map(|event| {
        if let Event::Took(length) = event {
            next_length = length + 1;
        }
        (next_length, event)
    });
    let dated: Vec<_> = dated.filter(|&(length, _)| answer < 0 || length <= answer).collect();

    let mut lengths = [map.walls.same_size(0), map.walls.same_size(0)];
    lengths[0][(0, 0)] = 1;
    let mut frames = vec![Frame::new("Length 1: the start.", panels(map, &lengths, 1, &[]))];
    let mut lost: Vec<Walker> = Vec::new();
    for level in dated.chunk_by(|one, other| one.0 == other.0) {
        let (length, mut queued, mut tried) = (level[0].0, 0, Vec::new());
        for (_, event) in level {
            match *event {
                Event::Tried(cell, broken) => tried.push((cell, broken)),
                Event::Queued(cell, broken) => {
                    (lengths[broken][cell], queued) = (length, queued + 1)
                }
                Event::Took(_) => {}
            }
        }
        // Turned away, with its break in hand, from a cell where no such walker has been.
        let loss = tried.into_iter().find(|&(cell, broken)| broken == 0 && lengths[0][cell] == 0);
        lost.extend(loss);
        let caption = match loss {
            Some((cell, _)) => format!(
                "Length {length}: {cell:?} is marked, and refuses the walker that saved its break."
            ),
            None if length == answer => format!("Length {length}: the goal."),
            None if queued == 0 => "No walker can move, and the queue is empty.".to_owned(),
            None => format!("Length {length}. Walkers queued: {queued}."),
        };
        frames.push(Frame::new(caption, panels(map, &lengths, length, &lost)));
    }
    Lane::new(name, answer, frames)
}

#[test]
fn picture() {
    let (map, right) = stored_input(entry(), "save-the-break");
    let picture = Picture {
        legend: &[
            (Look::Solid, "wall"),
            (Look::Seen, "seen, at this length"),
            (Look::Route, "the goal"),
            (Look::Fresh, "just queued"),
            (Look::Wrong, "wrongly refused"),
        ],
        counted: None,
        attempt: lane("one-visited-layer", &map, one_visited_layer::solve),
        fix: lane("plain", &map, plain::solve),
    };
    snapshot!("picture", picture.checked(right));
}
