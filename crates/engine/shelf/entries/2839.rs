//! Greedy. The more of the sugar goes into 5 kg bags, the fewer bags there are in all. So the count
//! of large bags is tried from the greatest down, until 3 kg bags hold the rest exactly.
//!
//! O(1), since one of any three counts in a row leaves a multiple of 3.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> i32 {
    let weight: i32 = input.read();
    for large_bags in (0..=weight / 5).rev() {
        let rest = weight - 5 * large_bags;
        if rest % 3 == 0 {
            return large_bags + rest / 3;
        }
    }
    -1
}
