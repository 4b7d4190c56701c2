//! The chapter's diffs and pictures, made by tracing the real code.

use studylog_kit::{Grid, Scanner};
use studylog_testkit::picture::{self, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::{diff, snapshot, stored_input};

use crate::entry;

/// Towers are counted from 0, and a receiver from 1, as it is printed.
pub enum Event {
    Compared(usize),
    Dropped(usize),
    Answered(usize, usize),
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!("diff-scans-left", diff("solve", include_str!("attempts/scans_left.rs"), fix));
}

/// Each tower is a column of cells, with its height written at its top.
fn skyline(heights: &[usize], looks: &[Look]) -> Panel {
    let tallest = heights.iter().copied().max().unwrap();
    let cells = Grid::from_fn(tallest, heights.len(), |(row, tower)| {
        let level = tallest - row;
        if level > heights[tower] {
            Look::Bare.blank()
        } else if level == heights[tower] {
            looks[tower].with(level)
        } else {
            looks[tower].blank()
        }
    });
    Panel::new("Towers", 100, &cells)
}

/// There is a frame for each tower's signal.
fn frames(text: &str, events: Vec<Event>) -> Vec<Frame> {
    let mut input = Scanner::new(text);
    let tower_count = input.read();
    let heights: Vec<usize> = input.list(tower_count);

    let mut frames = Vec::new();
    let mut resting_looks = vec![Look::Empty; tower_count];
    let mut compared = Vec::new();
    let mut comparisons = 0;
    for event in events {
        match event {
            Event::Compared(other) => compared.push(other),
            Event::Dropped(other) => resting_looks[other] = Look::Empty,
            Event::Answered(tower, receiver) => {
                let mut looks = resting_looks.clone();
                looks[tower] = Look::Fresh;
                for &other in &compared {
                    looks[other] = Look::Seen;
                }
                let caption = format!(
                    "The tower of height {} is compared with {} of the others, and prints {receiver}.",
                    heights[tower],
                    compared.len()
                );
                comparisons += compared.len() as u64;
                let frame = Frame::new(caption, vec![skyline(&heights, &looks)]);
                frames.push(frame.counting(comparisons).harmful_if(tower + 1 == tower_count));
                resting_looks[tower] = Look::Solid;
                compared.clear();
            }
        }
    }
    frames
}

#[test]
fn picture() {
    let (input, right) = stored_input::<String>(entry(), "mostly-rising");
    let picture = Picture {
        legend: &[
            (Look::Fresh, "[5] sends its signal now"),
            (Look::Seen, "[5] compared with it"),
            (Look::Solid, "[5] kept for later signals"),
            (Look::Empty, "[5] dropped, or still to come"),
        ],
        counted: Some("comparisons"),
        attempt: Lane::traced(entry(), "scans-left", &input, frames),
        fix: Lane::traced(entry(), "plain", &input, frames),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (input, answer) = stored_input::<String>(entry(), "sample-1");
    snapshot!("sample", picture::sample(input, answer, None));
}
