//! The chapter's diff and picture, made by tracing the real code.

use std::cmp::Ordering;

use pretty_assertions::assert_eq;
use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{self, Drawing, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, route};
use studylog_testkit::{diff, snapshot, stored_input};

use crate::attempts::avoids_snakes;
use crate::input::{Board, GOAL};
use crate::{entry, plain};

pub enum Event {
    /// From a square, a roll landed on another and led somewhere new. This many rolls are made.
    Rolled(usize, usize, i32),
    /// The roll with this number could have landed on a snake's head, and did not.
    Avoided(usize, i32),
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

fn panel(board: &Board, looks: &[Look]) -> Panel {
    let mut cells = Grid::from_fn(10, 10, |_| String::new());
    for square in 1..=GOAL {
        cells[place(square)] = looks[square].with(square);
    }
    let mut panel = Panel::new("Board", 100, &cells);
    for &(from, to) in &board.links {
        let look = if from < to { Look::Solid } else { Look::Empty };
        panel = panel.arrow(look, place(from), place(to));
    }
    panel
}

/// Marks the squares of the route that a search found, and tells it in words.
fn mark_route(board: &Board, events: &[Event], looks: &mut [Look]) -> String {
    let leads_to = board.leads_to();
    let mut steps = Vec::new();
    let mut landing_before = [0; GOAL + 1];
    for event in events {
        if let Event::Rolled(square, landing, _) = *event {
            steps.push((square, leads_to[landing]));
            landing_before[leads_to[landing]] = landing;
        }
    }
    looks[1] = Look::Route;
    let mut rolls = Vec::new();
    for &square in &route(&steps, GOAL)[1..] {
        let landing = landing_before[square];
        looks[landing] = Look::Route;
        looks[square] = Look::Route;
        rolls.push(match landing.cmp(&square) {
            Ordering::Less => format!("{landing} (up to {square})"),
            Ordering::Equal => landing.to_string(),
            Ordering::Greater => format!("{landing} (down to {square})"),
        });
    }
    format!("{} rolls, which land on {}.", rolls.len(), rolls.join(", "))
}

/// A frame for each number of rolls, then the route.
fn lane(name: &'static str, board: &Board, solve: fn(&Board) -> i32) -> Lane {
    let (answer, events) = capture(|| solve(board));
    let leads_to = board.leads_to();
    let aged = |look| if look == Look::Fresh { Look::Seen } else { look };
    let mut looks = [Look::Empty; GOAL + 1];
    looks[1] = Look::Fresh;
    let mut frames = vec![Frame::new("The piece starts on square 1.", vec![panel(board, &looks)])];
    for roll in 1..=answer {
        looks = looks.map(aged);
        let mut reached = 0;
        let mut remark = String::new();
        for event in &events {
            match *event {
                Event::Rolled(_, landing, rolls) if rolls == roll => {
                    let next = leads_to[landing];
                    looks[next] = Look::Fresh;
                    reached += 1;
                    if next != landing {
                        let link = if next > landing { "ladder" } else { "snake" };
                        remark += &format!(" The {link} on {landing} leads to {next}.");
                    }
                }
                Event::Avoided(head, rolls) if rolls == roll && looks[head] != Look::Wrong => {
                    looks[head] = Look::Wrong;
                    let tail = leads_to[head];
                    remark += &format!(" It avoids the snake on {head}, and so misses {tail}.");
                }
                _ => {}
            }
        }
        let caption = format!("Roll {roll} reaches {reached} new squares.{remark}");
        let frame = Frame::new(caption, vec![panel(board, &looks)]);
        frames.push(frame.harmful_if(looks.contains(&Look::Wrong)));
    }
    looks = looks.map(aged);
    let caption = mark_route(board, &events, &mut looks);
    frames.push(Frame::new(caption, vec![panel(board, &looks)]));
    Lane::new(name, answer, frames)
}

#[test]
fn picture() {
    let (board, right) = stored_input(entry(), "snake-between-ladders");
    let picture = Picture {
        legend: &[
            (Look::Solid, "[→] a ladder"),
            (Look::Empty, "[→] a snake"),
            (Look::Empty, "[7] a square, with its number"),
            (Look::Seen, "[7] reached"),
            (Look::Fresh, "[7] reached by this roll"),
            (Look::Wrong, "[58] avoided"),
            (Look::Route, "[7] on the route"),
            (Look::Bare, "No piece stays on a ladder's foot or a snake's head."),
        ],
        counted: None,
        attempt: lane("avoids-snakes", &board, avoids_snakes::solve),
        fix: lane("plain", &board, plain::solve),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (board, answer) = stored_input(entry(), "sample-1");
    let (rolls, events) = capture(|| plain::solve(&board));
    assert_eq!(rolls.to_string(), answer);
    let mut looks = [Look::Empty; GOAL + 1];
    let drawing = Drawing {
        caption: mark_route(&board, &events, &mut looks),
        legend: &[
            (Look::Solid, "[→] a ladder"),
            (Look::Empty, "[→] a snake"),
            (Look::Empty, "[7] a square"),
            (Look::Route, "[7] on the route"),
        ],
        panels: vec![panel(&board, &looks)],
    };
    snapshot!("sample", picture::sample(&board, answer, Some(drawing)));
}
