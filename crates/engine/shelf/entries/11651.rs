//! Sorting by a key. Pairs compare by their first part, and by the second only on a tie. So the
//! key of a point is its coordinates the other way round.
//!
//! O(n log n).

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let point_count: usize = input.read();
    let mut points = Vec::new();
    for _ in 0..point_count {
        let x: i32 = input.read();
        let y: i32 = input.read();
        points.push((x, y));
    }
    points.sort_unstable_by_key(|&(x, y)| (y, x));
    lines(points.iter().map(|(x, y)| format!("{x} {y}")))
}
