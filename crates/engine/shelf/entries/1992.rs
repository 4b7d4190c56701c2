//! Divide and conquer. A square is compressed by compressing its four quarters. It has one colour
//! exactly when all four come back as the same single digit, and then that digit stands for it too.
//!
//! O(n² log n), since the text is copied once on each level.

use crate::toolbox::{Cell, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let size = input.read();
    let image = input.letter_grid(size, size);
    compress(&image, (0, 0), size)
}

fn compress(image: &Grid<u8>, (top, left): Cell, size: usize) -> String {
    if size == 1 {
        return char::from(image[(top, left)]).to_string();
    }
    let half = size / 2;
    let mut quarters = String::new();
    for row in [top, top + half] {
        for col in [left, left + half] {
            quarters += &compress(image, (row, col), half);
        }
    }
    match quarters.as_str() {
        "0000" => "0".to_string(),
        "1111" => "1".to_string(),
        _ => format!("({quarters})"),
    }
}
