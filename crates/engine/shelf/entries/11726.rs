//! Dynamic programming. A tiling ends either with one upright tile, or with two flat tiles one
//! above the other. What comes before is any tiling that is one column narrower in the first case,
//! and two in the second, so the counts are Fibonacci numbers.
//!
//! O(n).

use crate::toolbox::Input;

const MODULUS: u32 = 10_007;

pub fn solve(input: &mut Input) -> u32 {
    let full_width: usize = input.read();
    // Widths 0 and 1 have one tiling each.
    let mut tilings = vec![1; full_width + 1];
    for width in 2..=full_width {
        tilings[width] = (tilings[width - 1] + tilings[width - 2]) % MODULUS;
    }
    tilings[full_width]
}
