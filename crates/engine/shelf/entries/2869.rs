//! A formula, since there can be a billion days. The snail arrives on the first day that it starts
//! within one climb of the top. Each day before that gains a climb less a slide, so the number of
//! those days is a division, rounded up.
//!
//! O(1).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let climb: u64 = input.read();
    let slide: u64 = input.read();
    let height: u64 = input.read();
    let days_before_last = (height - climb).div_ceil(climb - slide);
    days_before_last + 1
}
