//! Dynamic programming. The increasing subsequence with the greatest sum that ends at a number is
//! that number alone, or extends the best one that ends at a smaller number before it. It need not
//! be the longest, so the table holds sums rather than lengths.
//!
//! O(n²).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let count = input.read();
    let numbers: Vec<u32> = input.list(count);

    let mut best_sum = numbers.clone();
    let mut greatest = 0;
    for end in 0..count {
        for before in 0..end {
            if numbers[before] < numbers[end] {
                best_sum[end] = best_sum[end].max(best_sum[before] + numbers[end]);
            }
        }
        greatest = greatest.max(best_sum[end]);
    }
    greatest
}
