//! A sliding window. Moving it by a day adds one temperature and drops one. Every sum may be
//! negative, so the best starts as the first window's sum and not as zero.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> i32 {
    let day_count = input.read();
    let window: usize = input.read();
    let temperatures: Vec<i32> = input.list(day_count);

    let mut sum: i32 = temperatures[..window].iter().sum();
    let mut highest = sum;
    for day in window..day_count {
        sum += temperatures[day];
        sum -= temperatures[day - window];
        highest = highest.max(sum);
    }
    highest
}
