//! Dynamic programming. The longest decreasing subsequence that ends at a number is either that
//! number alone, or extends the best one that ends at a greater number before it.
//!
//! O(n²).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let count = input.read();
    let numbers: Vec<u32> = input.list(count);

    let mut length = vec![1; count];
    let mut longest = 0;
    for end in 0..count {
        for before in 0..end {
            if numbers[before] > numbers[end] {
                length[end] = length[end].max(length[before] + 1);
            }
        }
        longest = longest.max(length[end]);
    }
    longest
}
