//! Sorting. The opinions to drop are then at the two ends, and the rest are averaged. Both
//! roundings must take a half upwards, which not every language's own rounding does, so they use
//! integers.
//!
//! O(n log n).

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> usize {
    let opinion_count = input.read();
    if opinion_count == 0 {
        return 0;
    }
    let mut levels: Vec<usize> = input.list(opinion_count);
    levels.sort_unstable();

    let dropped = divide_and_round(opinion_count * 15, 100);
    let kept = &levels[dropped..opinion_count - dropped];
    divide_and_round(kept.iter().sum(), kept.len())
}

/// The quotient plus a half, rounded down.
fn divide_and_round(numerator: usize, denominator: usize) -> usize {
    (2 * numerator + denominator) / (2 * denominator)
}

/// Rounding a half to the even side gets these wrong: a mean of 2.5, and 4.5 opinions to drop.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let levels = (0..30).map(|index| if index < 25 { 1 } else { 30 });
    vec![
        ("half-a-level", "2\n2\n3\n".to_string()),
        ("half-an-opinion", format!("30\n{}\n", lines(levels))),
    ]
}
