//! Flood fill. Each region has one colour, so the regions can be counted one colour at a time. A
//! colour-blind viewer sees the same blue regions, and red and green together as a single colour.
//!
//! O(n²).

use crate::toolbox::{region_sizes, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let size = input.read();
    let picture = input.letter_grid(size, size);

    let red = count_regions(&picture, b"R");
    let green = count_regions(&picture, b"G");
    let blue = count_regions(&picture, b"B");
    let red_or_green = count_regions(&picture, b"RG");
    format!("{} {}", red + green + blue, red_or_green + blue)
}

fn count_regions(picture: &Grid<u8>, colours: &[u8]) -> usize {
    let is_marked = picture.clone().map_values(|colour| colours.contains(&colour));
    region_sizes(is_marked).len()
}
