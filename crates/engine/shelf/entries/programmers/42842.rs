//! Trial of each height. The yellow tiles form a rectangle, so its height divides their number. The
//! carpet is two tiles wider and higher, and it is the right one if the rest of it is the brown.
//!
//! O(√yellow), since the height is at most the width.

pub fn solution(brown: u32, yellow: u32) -> Vec<u32> {
    for inner_height in 1..=yellow.isqrt() {
        if !yellow.is_multiple_of(inner_height) {
            continue;
        }
        let width = yellow / inner_height + 2;
        let height = inner_height + 2;
        if width * height == brown + yellow {
            return vec![width, height];
        }
    }
    unreachable!("some carpet has these numbers of tiles")
}
