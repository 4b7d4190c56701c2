//! Brute force, outwards from the goal. The best way either uses only + and -, or types one channel
//! and steps from there. On each side of the goal, the nearest channel that can be typed is best:
//! one further down may save a digit, but it costs at least one more step.
//!
//! O(n log n), for a goal of n.

use crate::toolbox::Input;

const FIRST_CHANNEL: usize = 100;

pub fn solve(input: &mut Input) -> usize {
    let goal: usize = input.read();
    let broken_count: usize = input.read();
    let mut is_broken = [false; 10];
    for _ in 0..broken_count {
        is_broken[input.read::<usize>()] = true;
    }

    let mut fewest = goal.abs_diff(FIRST_CHANNEL);
    let mut steps = 0;
    while steps < fewest {
        // Near channel 0 there is nothing further down, and 0 itself is tried again in vain.
        for channel in [goal.saturating_sub(steps), goal + steps] {
            if let Some(presses) = presses_to_type(channel, &is_broken) {
                fewest = fewest.min(presses + steps);
            }
        }
        steps += 1;
    }
    fewest
}

fn presses_to_type(mut channel: usize, is_broken: &[bool]) -> Option<usize> {
    let mut presses = 0;
    loop {
        if is_broken[channel % 10] {
            return None;
        }
        presses += 1;
        channel /= 10;
        if channel == 0 {
            return Some(presses);
        }
    }
}

/// The best channel to type is far above the goal or has another length, or none is worth typing.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("far-above", "500000\n9\n0 1 2 3 4 5 6 7 9\n".to_string()),
        ("one-digit-more", "99999\n1\n9\n".to_string()),
        ("one-digit-fewer", "1000\n1\n1\n".to_string()),
        ("tie-of-two-lengths", "1555\n8\n0 1 3 4 5 6 7 9\n".to_string()),
        ("already-there", "100\n0\n".to_string()),
        ("two-steps-away", "102\n0\n".to_string()),
    ]
}
