//! Dynamic programming. The longest increasing subsequence that ends at a number extends the best
//! one that ends at a smaller number before it. The longest of all may end anywhere, not only at
//! the last number.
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
            if numbers[before] < numbers[end] {
                length[end] = length[end].max(length[before] + 1);
            }
        }
        longest = longest.max(length[end]);
    }
    longest
}
