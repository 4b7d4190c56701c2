//! Dynamic programming. All that matters about the past is how many glasses in a row were just
//! drunk: none, one or two. Drinking makes that streak longer, and skipping a glass ends any
//! streak, even an empty one, since it can pay to skip two glasses in a row.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let glass_count: usize = input.read();
    let mut skipped = 0;
    let mut one_in_a_row = 0;
    let mut most = 0;
    for _ in 0..glass_count {
        let amount: u32 = input.read();
        let two_in_a_row = one_in_a_row + amount;
        one_in_a_row = skipped + amount;
        skipped = most;
        most = skipped.max(one_in_a_row).max(two_in_a_row);
    }
    most
}
