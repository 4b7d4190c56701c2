//! Dynamic programming over the numbers from x to y. Every operation makes a number greater, so
//! when the numbers are taken in rising order, the fewest steps to each are known before it is
//! used.
//!
//! O(y).

use crate::toolbox::{arguments, Dice, UNREACHED};

pub fn solution(x: usize, y: usize, n: usize) -> i64 {
    let mut steps_to = vec![UNREACHED; y + 1];
    steps_to[x] = 0;
    for number in x..y {
        if steps_to[number] == UNREACHED {
            continue;
        }
        for next in [number + n, number * 2, number * 3] {
            if next <= y {
                steps_to[next] = steps_to[next].min(steps_to[number] + 1);
            }
        }
    }
    if steps_to[y] == UNREACHED {
        return -1;
    }
    steps_to[y] as i64
}

/// A random y is seldom within reach, so most are made from x by random operations.
pub fn generate(dice: &mut Dice) -> String {
    let ceiling = 20 * dice.size(1..=50_000);
    let greatest_x = dice.pick(&[5, ceiling / 10, ceiling]);
    let greatest_n = dice.pick(&[3, ceiling / 10, ceiling / 2]);
    let x = dice.roll(1..=greatest_x);
    let n = dice.roll(1..=greatest_n);
    let mut y = x;
    for _ in 0..dice.pick(&[3, 10, 30]) {
        let next = dice.pick(&[y + n, y * 2, y * 3]);
        if next <= ceiling {
            y = next;
        }
    }
    if dice.percent(30) {
        y = dice.roll(x..=ceiling);
    }
    let y = y.max(2);
    arguments![x, y, n.min(y - 1)]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("widest", arguments![1, 1_000_000, 1]),
        ("only-adding", arguments![500_001, 1_000_000, 1]),
        ("out-of-reach", arguments![2, 999_999, 2]),
    ]
}
