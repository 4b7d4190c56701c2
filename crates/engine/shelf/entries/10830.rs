//! Exponentiation by squaring. Squaring again and again gives the powers 1, 2, 4, 8 and so on, and
//! the exponent's binary digits say which of them to multiply. The product starts as the identity,
//! so even a first power goes through a multiplication, which turns an entry of 1000 into 0.
//!
//! O(n³ log b), for an exponent b.

use crate::toolbox::{lines, spaced, Grid, Input};

const MODULUS: u32 = 1000;

pub fn solve(input: &mut Input) -> String {
    let size = input.read();
    let mut exponent: u64 = input.read();
    let mut square: Grid<u32> = input.grid(size, size);

    let mut power = Grid::from_fn(size, size, |(row, col)| u32::from(row == col));
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = multiply(&power, &square);
        }
        square = multiply(&square, &square);
        exponent /= 2;
    }
    lines(power.cell_values().chunks(size).map(spaced))
}

fn multiply(left: &Grid<u32>, right: &Grid<u32>) -> Grid<u32> {
    let mut product = left.same_size(0);
    for (row, col) in product.cells() {
        let mut sum = 0;
        for middle in 0..left.cols() {
            sum += left[(row, middle)] * right[(middle, col)];
        }
        product[(row, col)] = sum % MODULUS;
    }
    product
}
