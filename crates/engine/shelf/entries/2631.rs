//! Longest increasing subsequence. The children who never move keep their order, so their numbers
//! must increase already. Every other child gets to the right place in one move, so it is best to
//! leave as many standing as possible.
//!
//! O(n²).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let child_count = input.read();
    let children: Vec<u32> = input.list(child_count);

    let mut longest_ending_at = vec![1; child_count];
    let mut most_standing = 0;
    for end in 0..child_count {
        for before in 0..end {
            if children[before] < children[end] {
                longest_ending_at[end] = longest_ending_at[end].max(longest_ending_at[before] + 1);
            }
        }
        most_standing = most_standing.max(longest_ending_at[end]);
    }
    child_count - most_standing
}
