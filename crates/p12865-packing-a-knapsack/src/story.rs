//! The chapter's diffs and pictures, made by tracing the real code.

use studylog_testkit::picture::{self, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::{diff, snapshot, stored_input};

use crate::entry;

pub enum Event {
    NextItem {
        weight: usize,
        value: u32,
    },
    /// The entry for this room has been updated, and this is the table now.
    Filled {
        room: usize,
        best: Vec<u32>,
    },
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!("diff-fills-upward", diff("solve", include_str!("attempts/fills_upward.rs"), fix));
}

/// The arrow leads from the entry that is read to the one that is written.
fn table(best: &[u32], looks: &[Look], read: usize, written: usize) -> Panel {
    let rooms = (0..best.len()).map(|room| Look::Bare.with(room)).collect();
    let values = (0..best.len()).map(|room| looks[room].with(best[room])).collect();
    let gap = vec![Look::Bare.blank(); best.len()];
    let panel = Panel::of_rows("Room, and the best value in it", [rooms, values, gap]);
    panel.arrow(Look::Solid, (2, read), (2, written))
}

/// There is a frame for each entry that is updated.
fn frames(_: &str, events: Vec<Event>) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut item = (0, 0);
    let mut updated = Vec::new();
    for event in events {
        match event {
            Event::NextItem { weight, value } => {
                item = (weight, value);
                updated.clear();
            }
            Event::Filled { room, best } => {
                let (weight, value) = item;
                let rest = room - weight;
                let mut looks = vec![Look::Empty; best.len()];
                for &earlier in &updated {
                    looks[earlier] = Look::Seen;
                }
                looks[room] = Look::Fresh;
                let mut caption = format!(
                    "With the item of weight {weight}, room {room} is worth {value} plus the {} in room {rest}.",
                    best[rest]
                );
                let is_reused = updated.contains(&rest);
                if is_reused {
                    looks[rest] = Look::Wrong;
                    caption += " That entry holds this item already.";
                }
                let frame = Frame::new(caption, vec![table(&best, &looks, rest, room)]);
                frames.push(frame.harmful_if(is_reused));
                updated.push(room);
            }
        }
    }
    frames
}

#[test]
fn picture() {
    let (input, right) = stored_input::<String>(entry(), "one-light-item");
    let picture = Picture {
        legend: &[
            (Look::Empty, "[3] from the earlier items"),
            (Look::Seen, "[3] updated for this item"),
            (Look::Fresh, "[3] updated now"),
            (Look::Wrong, "[3] read after its update"),
            (Look::Solid, "[→] from the entry read to the one written"),
        ],
        counted: None,
        attempt: Lane::traced(entry(), "fills-upward", &input, frames),
        fix: Lane::traced(entry(), "plain", &input, frames),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (input, answer) = stored_input::<String>(entry(), "sample-1");
    snapshot!("sample", picture::sample(input, answer, None));
}
