//! The chapter's diff and picture, made by tracing the real code.

use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, route};
use studylog_testkit::{diff, snapshot, stored_input};

use crate::attempts::avoids_snakes;
use crate::input::{Board, GOAL};
use crate::{entry, plain};

#[derive(Clone, Copy)]
pub enum Event {
    /// The search reached `next` for the first time.
    Rolled { square: usize, landing: usize, next: usize, rolls: i32 },
}

#[test]
fn diffs() {
    snapshot!(
        "diff-snakes",
        diff("solve", include_str!("attempts/avoids_snakes.rs"), include_str!("plain.rs"))
    );
}

/// Square 1 is at the bottom left, and the rows run right and left in turn.
fn place(square: usize) -> Cell {
    let (row, along) = ((square - 1) / 10, (square - 1) % 10);
    (9 - row, if row % 2 == 0 { along } else { 9 - along })
}

fn frame(caption: String, board: &Board, looks: &[Look]) -> Frame {
    let mut cells = Grid::from_fn(10, 10, |_| String::new());
    (1..=GOAL).for_each(|square| cells[place(square)] = looks[square].with(square));
    let panel = board.links.iter().fold(Panel::new("Board", 100, &cells), |panel, &(from, to)| {
        panel.arrow(if from < to { Look::Route } else { Look::Wrong }, place(from), place(to))
    });
    Frame::new(caption, vec![panel])
}

/// A frame for each number of rolls, then the route.
fn lane(name: &'static str, board: &Board, solve: fn(&Board) -> i32) -> Lane {
    let (answer, events) = capture(|| solve(board));
    let moves: Vec<_> = events
        .iter()
        .map(|&Event::Rolled { square, landing, next, rolls }| (rolls, square, landing, next))
        .collect();
    let aged = |look| if look == Look::Fresh { Look::Seen } else { look };
    let mut looks = [Look::Empty; GOAL + 1];
    looks[1] = Look::Fresh;
    let mut frames = vec![frame("The piece starts on square 1.".into(), board, &looks)];
    for level in moves.chunk_by(|one, other| one.0 == other.0).take(answer as usize) {
        looks = looks.map(aged);
        level.iter().for_each(|&(.., next)| looks[next] = Look::Fresh);
        let link = match level.iter().find(|&&(.., landing, next)| landing != next) {
            Some(&(.., foot, top)) if foot < top => format!(", {top} by the ladder on {foot}"),
            Some(&(.., head, tail)) => format!(", {tail} by the snake on {head}"),
            None => String::new(),
        };
        frames.push(frame(
            format!("Roll {} reaches {} new squares{link}.", level[0].0, level.len()),
            board,
            &looks,
        ));
    }
    let steps: Vec<_> = moves.iter().map(|&(_, square, _, next)| (square, next)).collect();
    looks = looks.map(aged);
    route(&steps, GOAL).into_iter().for_each(|square| looks[square] = Look::Route);
    frames.push(frame(format!("The route takes {answer} rolls."), board, &looks));
    Lane::new(name, answer, frames)
}

#[test]
fn picture() {
    let (board, right) = stored_input(entry(), "snake-between-ladders");
    let picture = Picture {
        legend: &[
            (Look::Seen, "reached"),
            (Look::Fresh, "reached by this roll"),
            (Look::Route, "the route"),
        ],
        counted: None,
        attempt: lane("avoids-snakes", &board, avoids_snakes::solve),
        fix: lane("plain", &board, plain::solve),
    };
    snapshot!("picture", picture.checked(right));
}
