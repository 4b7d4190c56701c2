//! Counting. The remainder by ten is the product's last digit, and dividing by ten drops that
//! digit. Each digit is tallied as it comes off.
//!
//! O(1), since the product has at most nine digits.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let factors: Vec<usize> = input.list(3);
    let mut product: usize = factors.iter().product();
    let mut occurrences = [0; 10];
    while product > 0 {
        occurrences[product % 10] += 1;
        product /= 10;
    }
    lines(occurrences)
}
