//! The picture of all islands growing at once.

use std::collections::HashMap;

use studylog_kit::Grid;
use studylog_testkit::picture::{Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, route};
use studylog_testkit::{snapshot, stored_input};

use super::Event;
use crate::attempts::first_meeting;
use crate::entry;
use crate::fast::{self, Chart};
use crate::input::Map;

/// A frame for each cell that claims sea, and for each meeting that sets a record.
fn lane(name: &'static str, map: &Map, solve: fn(&Map) -> i32) -> Lane {
    let (answer, events) = capture(|| solve(map));
    let side = map.land.rows();
    let place = |(row, col): (usize, usize)| (row + 1) * (side + 1) + col;
    let chart = Chart::of(map);
    let letter =
        |&at: &u16| (usize::from(at), char::from(b'@' + chart.owners[usize::from(at)] as u8));
    let mut owners: HashMap<usize, char> = chart.queue.iter().map(letter).collect();
    let frame = |caption: String,
                 owners: &HashMap<usize, char>,
                 fresh: &[usize],
                 bridge: &[usize]| {
        let cells = Grid::from_fn(side, side, |cell| match owners.get(&place(cell)) {
            None => Look::Empty.blank(),
            Some(owner) if map.land[cell] => Look::Solid.with(owner),
            Some(owner) if bridge.contains(&place(cell)) => Look::Route.with(owner.to_lowercase()),
            Some(owner) if fresh.contains(&place(cell)) => Look::Fresh.with(owner.to_lowercase()),
            Some(owner) => Look::Seen.with(owner.to_lowercase()),
        });
        Frame::new(caption, vec![Panel::new("Map", 70, &cells)])
    };

    let mut frames = vec![frame("Each island has a letter.".into(), &owners, &[], &[])];
    let (mut steps, mut best) = (Vec::new(), Vec::new());
    for event in events {
        match event {
            Event::Grew(from, to) => {
                steps.push((from, to));
                owners.insert(to, owners[&from]);
                frames.push(frame(
                    format!("{} claims a cell.", owners[&to]),
                    &owners,
                    &[to],
                    &best,
                ));
            }
            Event::Touched(one, other) => {
                let bridge = [&route(&steps, one)[1..], &route(&steps, other)[1..]].concat();
                if best.is_empty() || bridge.len() < best.len() {
                    best = bridge;
                    let (one, other) = (owners[&one], owners[&other]);
                    let caption = format!("{one} meets {other}: a bridge of {}.", best.len());
                    frames.push(frame(caption, &owners, &[], &best));
                }
            }
            _ => {}
        }
    }
    assert_eq!(best.len() as i32, answer, "the bridge that is drawn");
    Lane::new(name, answer, frames)
}

#[test]
fn picture() {
    let (map, right) = stored_input(entry(), "odd-meets-first");
    let picture = Picture {
        legend: &[
            (Look::Solid, "land"),
            (Look::Seen, "claimed sea"),
            (Look::Fresh, "just claimed"),
            (Look::Route, "best bridge so far"),
        ],
        counted: None,
        attempt: lane("first-meeting", &map, first_meeting::solve),
        fix: lane("fast", &map, fast::solve),
    };
    snapshot!("picture-first-meeting", picture.checked(right));
}
