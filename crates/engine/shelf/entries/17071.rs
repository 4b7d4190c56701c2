//! Breadth-first search, one second at a time. The seeker can step away and back, so a position
//! reached at some time can be held again every two seconds after it. It is therefore enough to
//! know, for even times and for odd times, which positions have been reached so far.
//!
//! O(x), for positions up to x.

use crate::toolbox::Input;

const LAST_POSITION: usize = 500_000;

pub fn solve(input: &mut Input) -> i64 {
    let seeker: usize = input.read();
    let mut runner: usize = input.read();

    let mut is_reached = vec![[false; 2]; LAST_POSITION + 1];
    is_reached[seeker][0] = true;
    let mut frontier = vec![seeker];
    let mut time = 0;
    while runner <= LAST_POSITION {
        if is_reached[runner][time % 2] {
            return time as i64;
        }
        time += 1;
        runner += time;

        let mut next_frontier = Vec::new();
        for position in frontier {
            // A step back from 0 wraps round to a huge number, which is out of range too.
            for next in [position.wrapping_sub(1), position + 1, position * 2] {
                if next <= LAST_POSITION && !is_reached[next][time % 2] {
                    is_reached[next][time % 2] = true;
                    next_frontier.push(next);
                }
            }
        }
        frontier = next_frontier;
    }
    -1
}

/// The two may meet on the last position, but not one beyond it.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("meeting-on-the-edge", "250000 499999\n".to_string()),
        ("meeting-past-the-edge", "250000 499998\n".to_string()),
    ]
}
