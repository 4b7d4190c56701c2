//! Simulation. With its rows pushed to the left, the triangle is filled downwards, to the right,
//! and up the diagonal, in turn. The first side has n cells, and each later side has one fewer.
//!
//! O(n²).

use crate::toolbox::{arguments, Dice};

pub fn solution(n: usize) -> Vec<u32> {
    let mut triangle: Vec<Vec<u32>> = (1..=n).map(|width| vec![0; width]).collect();
    // Rows count from 1, so that the walk can start just above the top.
    let (mut row, mut column) = (0, 0);
    let mut number = 0;
    for side in 0..n {
        for _ in 0..n - side {
            (row, column) = match side % 3 {
                0 => (row + 1, column),
                1 => (row, column + 1),
                _ => (row - 1, column - 1),
            };
            number += 1;
            triangle[row - 1][column] = number;
        }
    }
    triangle.concat()
}

/// An answer has up to half a million numbers, so only a few cases are large.
pub fn generate(dice: &mut Dice) -> String {
    // The last turn of the spiral depends on the remainder of n by 3.
    let n = dice.size(3..=1000) - dice.roll(0..=2);
    arguments![n]
}
