//! Flood fill for each level of the water. The cells above the water form regions, which are
//! counted. The levels start at 0, since it may not rain at all, and then the whole map is one safe
//! area.
//!
//! O(hn²), for heights up to h.

use crate::toolbox::{region_sizes, Grid, Input};

pub fn solve(input: &mut Input) -> usize {
    let size = input.read();
    let height: Grid<u8> = input.grid(size, size);

    let mut most_areas = 0;
    for water in 0.. {
        let is_dry = Grid::from_fn(size, size, |cell| height[cell] > water);
        let areas = region_sizes(is_dry).len();
        if areas == 0 {
            break;
        }
        most_areas = most_areas.max(areas);
    }
    most_areas
}
