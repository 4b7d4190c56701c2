//! The picture of islands being labelled while the table runs into the next array.

use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::capture;
use studylog_testkit::{grouped, snapshot, stored_input};

use super::Event;
use crate::attempts::silent_overflow::{self, PAINTED};
use crate::input::Map;
use crate::{entry, plain};

/// There are over a thousand islands, so only these get a frame, and the last.
const SHOWN: [usize; 13] = [1, 27, 100, 101, 105, 130, 300, 500, 700, 900, 1100, 1300, 1400];

/// The islands' entries, 25 to a row. In the attempt's memory that is 100 bytes: four rows of
/// table, some padding, then a row for each row of `painted`. The fix's list has no addresses.
fn entries(side: usize, islands: usize, addresses: &[usize]) -> Panel {
    let slots = Grid::from_fn(5 + side, 25, |(row, col)| {
        let address = match row {
            4 if 400 + 4 * col >= PAINTED => return Look::Bare,
            0..=4 => 100 * row + 4 * col,
            _ => PAINTED + 100 * (row - 5) + 4 * col,
        };
        match addresses.binary_search(&address) {
            Ok(_) if row >= 4 => Look::Wrong,
            _ if address / 4 < islands => Look::Seen,
            _ => Look::Empty,
        }
    });
    Panel::new("Island list", 30, &slots.map_values(Look::blank))
}

fn lane(name: &'static str, map: &Map, solve: fn(&Map) -> i32) -> Lane {
    let (answer, events) = capture(|| solve(map));
    let land = &map.land;
    let total = events.iter().filter(|event| matches!(event, Event::Listed)).count();
    let mut looks =
        land.clone().map_values(|is_land| if is_land { Look::Solid } else { Look::Empty });
    let (mut islands, mut written, mut frames) = (0, Vec::new(), Vec::new());
    let mut frame = |caption: String, looks: &Grid<Look>, list: Panel, mark: Option<Cell>| {
        let mut panel = Panel::new("Map", 66, &looks.clone().map_values(Look::blank));
        if let Some(cell @ (row, col)) = mark {
            let from = (if row > 9 { row - 9 } else { row + 9 }, col + 9);
            panel = panel.arrow(Look::Route, from, cell);
        }
        frames.push(Frame::new(caption, vec![panel, list]));
    };
    for event in events {
        match event {
            Event::Painted(cell) => looks[cell] = Look::Seen,
            Event::Wrote(address) => written.push(address),
            Event::Listed => {
                islands += 1;
                if SHOWN.contains(&islands) || islands == total {
                    let list = entries(land.rows(), islands, &written);
                    frame(caption(islands, written.last()), &looks, list, None);
                }
            }
            Event::Met(cell, next, length) if length == answer => {
                looks[cell] = Look::Route;
                let caption = match length {
                    0 => {
                        format!("{next:?} seemed painted, so an island split in two.")
                    }
                    _ => format!("The shortest bridge is {length} long, at {cell:?}."),
                };
                frame(caption, &looks, entries(land.rows(), islands, &written), Some(cell));
                break;
            }
            _ => {}
        }
    }
    Lane::new(name, answer, frames)
}

fn caption(islands: usize, address: Option<&usize>) -> String {
    let place = match address {
        None => "joins a list that grows".to_owned(),
        Some(..400) => "goes into the table".to_owned(),
        Some(..PAINTED) => "goes past the table's end, into padding".to_owned(),
        Some(address) => format!("lands in row {} of painted", (address - PAINTED) / 100),
    };
    format!("Island {} {place}.", grouped(islands as u64))
}

#[test]
fn picture() {
    let (map, right) = stored_input(entry(), "dominoes-54");
    let picture = Picture {
        legend: &[
            (Look::Solid, "land"),
            (Look::Seen, "labelled, or listed"),
            (Look::Wrong, "overwritten"),
            (Look::Route, "the bridge"),
        ],
        counted: None,
        attempt: lane("silent-overflow", &map, silent_overflow::solve),
        fix: lane("plain", &map, plain::solve),
    };
    snapshot!("picture", picture.checked(right));
}
