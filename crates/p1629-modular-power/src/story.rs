//! The chapter's diffs and pictures, made by tracing the real code.

use studylog_kit::Grid;
use studylog_testkit::picture::{self, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::{diff, grouped, snapshot, stored_input};

use crate::entry;

pub enum Event {
    /// The call for this exponent is about to multiply these two.
    Multiplies { exponent: i64, factors: [i64; 2] },
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!(
        "diff-reduces-too-late",
        diff("solve", include_str!("attempts/reduces_too_late.rs"), fix)
    );
    snapshot!("diff-halves-twice", diff("solve", include_str!("attempts/halves_twice.rs"), fix));
}

/// An `i64` has one more bit, but that is its sign.
const BITS_THAT_FIT: u32 = 63;

/// The product's 80 lowest bits, 16 to a row, with the highest first.
fn bits_of(product: i128) -> Panel {
    let length = i128::BITS - product.leading_zeros();
    let cells = Grid::from_fn(5, 16, |(row, col)| {
        let place = 79 - (16 * row + col) as u32;
        let bit = (product >> place) & 1;
        match (place < length, place < BITS_THAT_FIT) {
            (true, true) => Look::Seen.with(bit),
            (true, false) => Look::Wrong.with(bit),
            (false, true) => Look::Empty.blank(),
            (false, false) => Look::Bare.blank(),
        }
    });
    Panel::new("The true product, in binary", 100, &cells)
}

/// There is a frame for each multiplication.
fn frames(_: &str, events: Vec<Event>) -> Vec<Frame> {
    let frame = |Event::Multiplies { exponent, factors }| {
        let product = i128::from(factors[0]) * i128::from(factors[1]);
        let [left, right] = factors.map(|factor| grouped(factor.unsigned_abs()));
        let mut caption = format!("For the exponent {exponent}, it multiplies {left} by {right}.");
        let overflows = i64::try_from(product).is_err();
        if overflows {
            caption += " That does not fit.";
        }
        let bits = i128::BITS - product.leading_zeros();
        Frame::new(caption, vec![bits_of(product)]).counting(bits.into()).harmful_if(overflows)
    };
    events.into_iter().map(frame).collect()
}

#[test]
fn picture() {
    let (input, right) = stored_input::<String>(entry(), "three-factors");
    let picture = Picture {
        legend: &[
            (Look::Seen, "[1] a bit that is kept"),
            (Look::Empty, "room to spare"),
            (Look::Wrong, "[1] a bit that an i64 has no room for"),
        ],
        counted: Some("of 63 bits needed"),
        attempt: Lane::traced(entry(), "reduces-too-late", &input, frames),
        fix: Lane::traced(entry(), "plain", &input, frames),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (input, answer) = stored_input::<String>(entry(), "sample-1");
    snapshot!("sample", picture::sample(input, answer, None));
}
