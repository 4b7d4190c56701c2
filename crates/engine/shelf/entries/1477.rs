//! Binary search on the answer. For a given longest stretch, each gap between the old stops needs
//! a known number of new ones, and that number only falls as the stretch grows. Stops that are
//! left over can go anywhere, since a stop never makes a stretch longer.
//!
//! O(n log n + n log l), for n stops on a road of length l.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let old_stops = input.read();
    let new_stops: u32 = input.read();
    let road_length = input.read();
    let mut positions: Vec<u32> = input.list(old_stops);
    positions.push(0);
    positions.push(road_length);
    positions.sort_unstable();

    let mut too_short = 0;
    let mut possible = road_length;
    while too_short + 1 < possible {
        let stretch = (too_short + possible) / 2;
        if stops_needed(&positions, stretch) <= new_stops {
            possible = stretch;
        } else {
            too_short = stretch;
        }
    }
    possible
}

fn stops_needed(positions: &[u32], longest_stretch: u32) -> u32 {
    let mut stops = 0;
    for pair in positions.windows(2) {
        let pieces = (pair[1] - pair[0]).div_ceil(longest_stretch);
        stops += pieces - 1;
    }
    stops
}
