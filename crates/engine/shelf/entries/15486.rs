//! Dynamic programming over the days. For each day we keep the most money that can be earned before
//! it begins. From there the day is either skipped, or its consultation is taken, which pays by the
//! morning after it ends.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let day_count: usize = input.read();
    let mut earned_before = vec![0; day_count + 1];
    for day in 0..day_count {
        let duration: usize = input.read();
        let pay: u64 = input.read();
        let earned = earned_before[day];

        earned_before[day + 1] = earned_before[day + 1].max(earned);
        let free_again = day + duration;
        if free_again <= day_count {
            earned_before[free_again] = earned_before[free_again].max(earned + pay);
        }
    }
    earned_before[day_count]
}
