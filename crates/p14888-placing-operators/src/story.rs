//! The chapter's diffs and pictures, made by tracing the real code.

use std::ops::RangeInclusive;

use studylog_testkit::picture::{self, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::{answers_of, diff, part, snapshot, stored_input};

use crate::entry;

pub enum Event {
    /// A value, an operator, a number, and what the program made of them.
    Applied(i32, char, i32, i32),
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!("diff-rounds-down", diff("solve", include_str!("attempts/rounds_down.rs"), fix));
    snapshot!(
        "diff-largest-from-zero",
        diff("solve", include_str!("attempts/largest_from_zero.rs"), fix)
    );
}

/// An answer has two lines, so the chapter shows each attempt's result as a small table.
#[test]
fn results() {
    let row = |title: &str, answer: &str| {
        let (largest, smallest) = answer.split_once('\n').unwrap();
        format!("{title:<9} {largest:>7} {smallest:>9}\n")
    };
    let mut tables = String::new();
    for attempt in entry().code().attempts() {
        let (input, right) = stored_input::<String>(entry(), attempt.witness);
        let gave = answers_of(entry(), attempt.name)(&input);
        let rows = [row("", "largest\nsmallest"), row("gave:", &gave), row("is right:", &right)];
        tables += &part(attempt.name, rows.concat());
    }
    snapshot!("results", tables);
}

/// These are all the values that the picture's input leads to.
const VALUES: RangeInclusive<i32> = -7..=1;

fn number_line(from: i32, to: i32, mark: Look) -> Panel {
    let cell = |value| {
        if value == to {
            mark.with(value)
        } else if value == from {
            Look::Seen.with(value)
        } else {
            Look::Empty.with(value)
        }
    };
    let gap = VALUES.map(|_| Look::Bare.blank()).collect();
    let below = |value: i32| (1, (value - VALUES.start()) as usize);
    let panel = Panel::of_rows("The value so far", [VALUES.map(cell).collect(), gap]);
    panel.arrow(Look::Solid, below(from), below(to))
}

/// There is a frame for each operator that is applied.
fn frames(_: &str, events: Vec<Event>) -> Vec<Frame> {
    let frame = |Event::Applied(value, operator, number, result)| {
        let mut caption = format!("{value} {operator} {number} gives {result}.");
        let mut mark = Look::Fresh;
        if operator == '/' {
            let exact = f64::from(value) / f64::from(number);
            let is_toward_zero = f64::from(result).abs() <= exact.abs();
            let direction = if is_toward_zero { "toward" } else { "away from" };
            caption += &format!(" The exact quotient, {exact}, is rounded {direction} 0.");
            if !is_toward_zero {
                mark = Look::Wrong;
            }
        }
        Frame::new(caption, vec![number_line(value, result, mark)]).harmful_if(mark == Look::Wrong)
    };
    events.into_iter().map(frame).collect()
}

#[test]
fn picture() {
    let (input, right) = stored_input::<String>(entry(), "negative-half");
    let picture = Picture {
        legend: &[
            (Look::Empty, "[0] a value"),
            (Look::Solid, "[→] the operator's effect"),
            (Look::Seen, "[1] before the operator"),
            (Look::Fresh, "[1] after it"),
            (Look::Wrong, "[-4] rounded away from 0"),
        ],
        counted: None,
        attempt: Lane::traced(entry(), "rounds-down", &input, frames),
        fix: Lane::traced(entry(), "plain", &input, frames),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (input, answer) = stored_input::<String>(entry(), "sample-2");
    snapshot!("sample", picture::sample(input, answer, None));
}
