//! Dynamic programming, from the last day backwards. The most that can be earned from a day on
//! comes either from skipping that day's job, or from taking it and going on from the day it leaves
//! free. A job that would run past the last day cannot be taken.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let day_count: usize = input.read();
    let mut jobs = Vec::new();
    for _ in 0..day_count {
        let duration: usize = input.read();
        let pay: u32 = input.read();
        jobs.push((duration, pay));
    }

    let mut best_from = vec![0; day_count + 1];
    for day in (0..day_count).rev() {
        let (duration, pay) = jobs[day];
        let free_again = day + duration;
        best_from[day] = best_from[day + 1];
        if free_again <= day_count {
            best_from[day] = best_from[day].max(pay + best_from[free_again]);
        }
    }
    best_from[0]
}
