//! All islands grow at once, and the first two that touch give the answer.

use studylog_kit::trace;

use crate::fast::{Chart, BORDER, SEA};
use crate::input::Map;

pub fn solve(map: &Map) -> i32 {
    let mut chart = Chart::of(map);
    // ANCHOR: grow
    let mut distances = vec![0u8; chart.owners.len()];
    let (mut best, mut taken) = (u8::MAX, 0);
    while let Some(&cell) = chart.queue.get(taken) {
        let cell = usize::from(cell);
        let (owner, distance) = (chart.owners[cell], distances[cell]);
        if best < u8::MAX {
            break;
        }
        for next in chart.around(cell) {
            let other = chart.owners[next];
            if other == SEA {
                trace!(Grew(cell, next)); // ANCHOR: trace
                (chart.owners[next], distances[next]) = (owner, distance + 1);
                chart.queue.push(next as u16);
            } else if other != owner && other != BORDER {
                trace!(Touched(cell, next)); // ANCHOR: trace
                best = best.min(distance + distances[next]);
            }
        }
        taken += 1;
    }
    best.into()
    // ANCHOR_END: grow
}
