//! Brute force. The three cycles have lengths with no common factor, so by the Chinese remainder
//! theorem every date occurs once in 15 × 28 × 19 = 7,980 years. That is few enough to try in turn.
//!
//! O(1): at most 7,980 steps.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let date: (u32, u32, u32) = (input.read(), input.read(), input.read());
    let mut year = 1;
    while date_of(year) != date {
        year += 1;
    }
    year
}

/// The numbers of the Earth, the Sun and the Moon, which all start from 1.
fn date_of(year: u32) -> (u32, u32, u32) {
    let years_passed = year - 1;
    (years_passed % 15 + 1, years_passed % 28 + 1, years_passed % 19 + 1)
}
