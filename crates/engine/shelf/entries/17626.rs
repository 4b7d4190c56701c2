//! Exhaustive search, with the fewest squares first. By Lagrange's theorem four squares are always
//! enough, so only one, two and three need trying. The last square is never searched for, since it
//! has to be whatever is left.
//!
//! O(n), for two nested choices among √n squares.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let number = input.read();
    for count in 1..=3 {
        if is_sum_of_squares(number, count) {
            return count;
        }
    }
    4
}

/// Whether `count` squares add up to the number, where 0 is a square too.
fn is_sum_of_squares(number: u32, count: u32) -> bool {
    let greatest_root = number.isqrt();
    if count == 1 {
        return greatest_root * greatest_root == number;
    }
    (0..=greatest_root).any(|root| is_sum_of_squares(number - root * root, count - 1))
}
