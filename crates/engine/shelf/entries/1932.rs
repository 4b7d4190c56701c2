//! Dynamic programming, from the bottom up. The best path down from a number is that number and
//! the better of the paths from the two below it. Each row is folded into the one above, until the
//! top holds the answer.
//!
//! O(n²), for n rows.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let height: usize = input.read();
    let mut triangle: Vec<Vec<u32>> = Vec::new();
    for width in 1..=height {
        triangle.push(input.list(width));
    }

    for row in (0..height - 1).rev() {
        for col in 0..=row {
            let left = triangle[row + 1][col];
            let right = triangle[row + 1][col + 1];
            triangle[row][col] += left.max(right);
        }
    }
    triangle[0][0]
}
