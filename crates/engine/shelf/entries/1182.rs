//! Backtracking. Each number is either taken or left out, which visits every subset once. The empty
//! subset does not count, and it is among those found only when the target is zero.
//!
//! O(2^n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let count = input.read();
    let target = input.read();
    let numbers: Vec<i64> = input.list(count);

    let mut subsets = subsets_with_sum(&numbers, target);
    if target == 0 {
        subsets -= 1;
    }
    subsets
}

fn subsets_with_sum(numbers: &[i64], target: i64) -> u32 {
    match numbers {
        [] if target == 0 => 1,
        [] => 0,
        [first, rest @ ..] => {
            subsets_with_sum(rest, target - first) + subsets_with_sum(rest, target)
        }
    }
}
