//! The picture of the table running into `painted`, until an island splits in two.

mod arrays;

use studylog_kit::Cell;
use studylog_testkit::picture::{Frame, Lane, Look, Picture};
use studylog_testkit::trace::capture;
use studylog_testkit::{grouped, snapshot, stored_input};

use super::Event;
use crate::attempts::repaired::larger_table;
use crate::attempts::silent_overflow;
use crate::entry;
use crate::input::Map;
use arrays::Arrays;

/// There are over a thousand islands, so only these get a frame when they are listed.
const SHOWN: [usize; 10] = [1, 100, 101, 105, 400, 700, 1000, 1380, 1406, 1407];

/// The map's only island of two cells.
const LEFT: Cell = (52, 6);
const RIGHT: Cell = (52, 7);

fn lane(name: &'static str, table_title: &'static str, map: &Map, solve: fn(&Map) -> i32) -> Lane {
    let (answer, events) = capture(|| solve(map));
    let mut arrays = Arrays::new(&map.land, table_title);
    let mut frames = Vec::new();
    let mut last_address = None;
    let mut searches = 0;
    for event in events {
        match event {
            Event::Scanned(cell) => {
                arrays.scan = cell;
                if cell == RIGHT && arrays.island_at[RIGHT].is_some() {
                    let caption = format!("The scan finds {RIGHT:?} labelled, and passes on.");
                    frames.push(Frame::new(caption, arrays.panels(&[])));
                }
            }
            Event::Painted(cell) => {
                arrays.paint(cell);
                if cell == LEFT || cell == RIGHT {
                    frames.push(painting(&arrays, cell));
                }
            }
            Event::Skipped(cell) => {
                let byte = arrays.painted[cell];
                let caption = format!(
                    "The flood fill looks at {cell:?}. There painted holds a stray {byte}, \
                     which counts as true, so this land gets no label."
                );
                frames.push(Frame::new(caption, arrays.panels(&[])));
            }
            Event::Wrote(address, bytes) => {
                arrays.write(address, bytes);
                last_address = Some(address);
            }
            Event::Listed => {
                arrays.islands += 1;
                if SHOWN.contains(&arrays.islands) {
                    frames.push(Frame::new(listing(&arrays, last_address), arrays.panels(&[])));
                }
            }
            Event::Met(cell, next, length) => {
                // The islands search in the order in which they were found.
                searches += 1;
                if Some(searches) == arrays.island_at[LEFT] {
                    assert_eq!(length, answer, "the bridge that is drawn");
                    frames.push(meeting(&arrays, cell, next, length));
                }
            }
            Event::Grew(..) | Event::Touched(..) => {}
        }
    }
    Lane::new(name, answer, frames)
}

/// `address` is where the island's entry went, if the program has addresses.
fn listing(arrays: &Arrays, address: Option<usize>) -> String {
    let letter = arrays.letter(arrays.scan).map(|it| format!(" ({it})")).unwrap_or_default();
    let number = grouped(arrays.islands as u64);
    let island = format!("Island {number}{letter} is at {:?}.", arrays.scan);
    match (address, arrays.last_stray) {
        (None | Some(..400), _) => format!("{island} Its label goes into the table."),
        (_, None) => format!("{island} The table is full, and its label lands in unused bytes."),
        (_, Some(last @ (row, col))) => {
            let side = if last > arrays.scan { "ahead of" } else { "behind" };
            let first = (row, col - 3);
            format!(
                "{island} Its label lands on {first:?} to {last:?} of painted, {side} the scan."
            )
        }
    }
}

fn painting(arrays: &Arrays, cell: Cell) -> Frame {
    let letter = arrays.letter(cell).unwrap();
    let first = arrays.letter(LEFT).unwrap();
    if letter != first {
        let caption = format!(
            "A stray byte in painted hid {cell:?} from island {first}'s flood fill. So the scan \
             now paints it as a new island, {letter}. One island has become two."
        );
        let halves = [(LEFT, Look::Wrong), (RIGHT, Look::Wrong)];
        return Frame::new(caption, arrays.panels(&halves)).harmful_if(true);
    }
    let caption = if cell == arrays.scan {
        format!("The scan finds land with no label at {cell:?}, and starts island {letter} there.")
    } else {
        format!("The flood fill looks at {cell:?}. There painted holds 0, so it joins {letter}.")
    };
    Frame::new(caption, arrays.panels(&[(cell, Look::Fresh)]))
}

fn meeting(arrays: &Arrays, cell: Cell, next: Cell, length: i32) -> Frame {
    let letter = arrays.letter(LEFT).unwrap();
    if length == 0 {
        let other = arrays.letter(next).unwrap();
        let caption = format!("Island {letter} touches island {other}, so a bridge of 0 will do.");
        Frame::new(caption, arrays.panels(&[(cell, Look::Wrong), (next, Look::Wrong)]))
    } else {
        let caption = format!("Island {letter} needs a bridge of {length}, such as {cell:?}.");
        Frame::new(caption, arrays.panels(&[(cell, Look::Route)]))
    }
}

#[test]
fn picture() {
    let (map, right) = stored_input(entry(), "dominoes-54");
    let picture = Picture {
        legend: &[
            (Look::Solid, "land with no label yet"),
            (Look::Empty, "sea; in a bar, not reached"),
            (Look::Seen, "[A] labelled land: a letter for each island"),
            (Look::Fresh, "[A] just labelled"),
            (Look::Wrong, "[A] half of a split island"),
            (Look::Route, "the bridge"),
            (Look::Empty, "[0] not painted"),
            (Look::Seen, "[1] painted"),
            (Look::Wrong, "[58] a stray byte: a quarter of a label"),
            (Look::Bare, "Cells are (row, column), from 0, as numbered beside the magnified part."),
        ],
        counted: None,
        attempt: lane("silent-overflow", "table: 100 entries", &map, silent_overflow::solve),
        fix: lane("repaired", "table: the first 100 of 5,000 entries", &map, larger_table::solve),
    };
    snapshot!("picture", picture.checked(right));
}
