//! The chapter's diffs and pictures, made by tracing the real code.

use studylog_kit::Scanner;
use studylog_testkit::picture::{self, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::{diff, snapshot, stored_input};

use crate::entry;

pub enum Event {
    Tried { low: i64, high: i64, middle: i64, pieces: i64 },
    Stopped { low: i64, high: i64, best: i64 },
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!(
        "diff-stops-one-early",
        diff("solve", include_str!("attempts/stops_one_early.rs"), fix)
    );
    snapshot!(
        "diff-range-stays-put",
        diff("solve", include_str!("attempts/range_stays_put.rs"), fix)
    );
    snapshot!(
        "diff-tries-length-zero",
        diff("solve", include_str!("attempts/tries_length_zero.rs"), fix)
    );
    snapshot!(
        "diff-sums-in-32-bits",
        diff("solve", include_str!("attempts/sums_in_32_bits.rs"), fix)
    );
}

/// There is a frame for each length that is tried, and one for the end of the search.
fn frames(text: &str, events: Vec<Event>) -> Vec<Frame> {
    let mut input = Scanner::new(text);
    let cable_count = input.read();
    let needed: i64 = input.read();
    let longest: i64 = input.list(cable_count).into_iter().max().unwrap();

    let lengths = |low: i64, high: i64, in_range: Look, (marked, mark): (i64, Look)| {
        let cell = |length| {
            if length == marked {
                mark.with(length)
            } else if (low..=high).contains(&length) {
                in_range.with(length)
            } else {
                Look::Solid.with(length)
            }
        };
        vec![Panel::of_rows("Lengths", [(1..=longest).map(cell).collect()])]
    };
    let frame = |event| match event {
        Event::Tried { low, high, middle, pieces } => {
            let outcome = if pieces >= needed { "enough" } else { "too few" };
            let caption = format!(
                "The range is {low} to {high}. Length {middle} gives {pieces} pieces, which is {outcome}."
            );
            Frame::new(caption, lengths(low, high, Look::Empty, (middle, Look::Fresh)))
        }
        Event::Stopped { low, high, best } => {
            let mut caption = format!("The loop ends, and the best length found is {best}.");
            if low <= high {
                caption += &format!(" Length {low} was never tried.");
            }
            let panels = lengths(low, high, Look::Wrong, (best, Look::Route));
            Frame::new(caption, panels).harmful_if(low <= high)
        }
    };
    events.into_iter().map(frame).collect()
}

#[test]
fn picture() {
    let (input, right) = stored_input::<String>(entry(), "answer-is-tried-last");
    let picture = Picture {
        legend: &[
            (Look::Empty, "[7] still in the range"),
            (Look::Fresh, "[7] tried now"),
            (Look::Solid, "[7] settled"),
            (Look::Wrong, "[7] left untried"),
            (Look::Route, "[7] printed"),
        ],
        counted: None,
        attempt: Lane::traced(entry(), "stops-one-early", &input, frames),
        fix: Lane::traced(entry(), "plain", &input, frames),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (input, answer) = stored_input::<String>(entry(), "sample-1");
    snapshot!("sample", picture::sample(input, answer, None));
}
