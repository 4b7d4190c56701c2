//! Dynamic programming from both ends. A bitonic subsequence rises to its peak and then falls, and
//! the fall is a rise when it is read from the right. So for each peak, the longest rise from the
//! left joins the longest rise from the right.
//!
//! O(n²).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let count = input.read();
    let mut numbers: Vec<u32> = input.list(count);

    let from_left = longest_rises(&numbers);
    numbers.reverse();
    let mut from_right = longest_rises(&numbers);
    from_right.reverse();

    let mut longest = 0;
    for peak in 0..count {
        // The peak belongs to both rises, and must be counted only once.
        longest = longest.max(from_left[peak] + from_right[peak] - 1);
    }
    longest
}

/// For each number, the length of the longest increasing subsequence that ends at it.
fn longest_rises(numbers: &[u32]) -> Vec<usize> {
    let mut length = vec![1; numbers.len()];
    for end in 0..numbers.len() {
        for before in 0..end {
            if numbers[before] < numbers[end] {
                length[end] = length[end].max(length[before] + 1);
            }
        }
    }
    length
}
