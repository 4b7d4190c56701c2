//! Trial of each height. The yellow tiles form a rectangle, so its height divides their number. The
//! carpet is two tiles wider and higher, and it is the right one if the rest of it is the brown.
//!
//! O(√yellow), since the height is at most the width.

use crate::toolbox::{arguments, Dice};

/// A carpet with a greater sum of its sides would have more than 5,000 brown tiles.
const GREATEST_WIDTH_PLUS_HEIGHT: usize = 2502;

pub fn solution(brown: u32, yellow: u32) -> Vec<u32> {
    let (width, height) = carpet_with(brown, yellow).expect("the carpet exists");
    vec![width, height]
}

fn carpet_with(brown: u32, yellow: u32) -> Option<(u32, u32)> {
    for inner_height in 1..=yellow.isqrt() {
        if !yellow.is_multiple_of(inner_height) {
            continue;
        }
        let width = yellow / inner_height + 2;
        let height = inner_height + 2;
        if width * height == brown + yellow {
            return Some((width, height));
        }
    }
    None
}

pub fn promise(brown: u32, yellow: u32) -> Result<(), String> {
    if carpet_with(brown, yellow).is_none() {
        return Err("no carpet has these numbers of tiles".into());
    }
    Ok(())
}

pub fn generate(dice: &mut Dice) -> String {
    // Tiny carpets are few, so the sides grow as the square of the case's size.
    let size = dice.size(0..=50);
    let greatest = GREATEST_WIDTH_PLUS_HEIGHT.min(6 + size * size);
    let width_plus_height = dice.roll(6..=greatest);
    let squarest = width_plus_height / 2;
    let height = if dice.percent(30) { dice.pick(&[3, squarest]) } else { dice.roll(3..=squarest) };
    let width = width_plus_height - height;
    let yellow = (width - 2) * (height - 2);
    arguments![width * height - yellow, yellow]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("largest-square", arguments![5000, 1249 * 1249]),
        ("longest-strip", arguments![5000, 2497]),
    ]
}
