//! Greedy. The more of the change is paid in fives, the fewer coins it takes. So the number of
//! fives is tried from the greatest down, until what remains is even and can be paid in twos.
//!
//! O(1), since giving up one five turns an odd remainder into an even one.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> i32 {
    let change: i32 = input.read();
    for fives in (0..=change / 5).rev() {
        let remainder = change - 5 * fives;
        if remainder % 2 == 0 {
            return fives + remainder / 2;
        }
    }
    -1
}
