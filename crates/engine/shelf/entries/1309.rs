//! Dynamic programming over the rows. A row is empty, or has a lion on the left or on the right. An
//! empty row may follow any row, and a lion may follow any row that has none on its own side.
//!
//! O(n).

use crate::toolbox::Input;

const MODULUS: u32 = 9901;

pub fn solve(input: &mut Input) -> u32 {
    let rows: usize = input.read();
    // These count the arrangements of the rows so far by what their last row holds.
    let (mut empty, mut left, mut right) = (1, 1, 1);
    for _ in 1..rows {
        let next_empty = (empty + left + right) % MODULUS;
        let next_left = (empty + right) % MODULUS;
        let next_right = (empty + left) % MODULUS;
        (empty, left, right) = (next_empty, next_left, next_right);
    }
    (empty + left + right) % MODULUS
}
