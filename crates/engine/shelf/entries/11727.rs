//! Dynamic programming. A tiling ends with one upright tile, with two flat tiles, or with a square.
//! The first ending follows any tiling that is one column narrower, and each of the other two
//! follows any tiling that is two columns narrower.
//!
//! O(n).

use crate::toolbox::Input;

const MODULUS: u32 = 10_007;

pub fn solve(input: &mut Input) -> u32 {
    let full_width: usize = input.read();
    // Widths 0 and 1 have one tiling each.
    let mut tilings = vec![1; full_width + 1];
    for width in 2..=full_width {
        tilings[width] = (tilings[width - 1] + 2 * tilings[width - 2]) % MODULUS;
    }
    tilings[full_width]
}
