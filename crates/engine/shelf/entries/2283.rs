//! A difference array, then two pointers. The array counts the intervals that cover each unit of
//! the line, and a cut keeps the sum of those counts between its ends. The first right end that
//! keeps enough never moves back as the left end advances, so the first exact cut found is the
//! smallest.
//!
//! O(n + x), for n intervals with ends up to x.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let interval_count: usize = input.read();
    let target: i64 = input.read();
    let mut intervals: Vec<(usize, usize)> = Vec::new();
    for _ in 0..interval_count {
        intervals.push((input.read(), input.read()));
    }
    let last_end = intervals.iter().map(|&(_, end)| end).max().unwrap_or(0);

    // In the end, `cover[x]` counts the intervals that hold the unit from x to x + 1.
    let mut cover = vec![0; last_end + 1];
    for (start, end) in intervals {
        cover[start] += 1;
        cover[end] -= 1;
    }
    for position in 1..=last_end {
        cover[position] += cover[position - 1];
    }

    let mut right = 0;
    let mut kept = 0;
    for left in 0..last_end {
        while kept < target && right < last_end {
            kept += cover[right];
            right += 1;
        }
        if kept == target {
            return format!("{left} {right}");
        }
        kept -= cover[left];
    }
    "0 0".to_string()
}

/// Large random inputs almost never have an exact cut. These have one that ends at the last
/// position.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let whole_line = lines(["0 1000000"; 999]);
    vec![
        ("keep-everything", format!("1000 1000000000\n{whole_line}\n0 1000000\n")),
        ("cut-at-the-far-end", format!("1000 499500001\n{whole_line}\n999999 1000000\n")),
    ]
}
