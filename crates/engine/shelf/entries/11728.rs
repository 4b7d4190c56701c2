//! Two pointers, as in merge sort. Both arrays are sorted, so the least number not yet taken is at
//! the front of what remains of one of them. When one array runs out, the rest of the other follows
//! as it is.
//!
//! O(n + m).

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let first_length = input.read();
    let second_length = input.read();
    let first: Vec<i32> = input.list(first_length);
    let second: Vec<i32> = input.list(second_length);

    let mut merged = Vec::new();
    let mut in_first = 0;
    let mut in_second = 0;
    while in_first < first_length && in_second < second_length {
        if first[in_first] <= second[in_second] {
            merged.push(first[in_first]);
            in_first += 1;
        } else {
            merged.push(second[in_second]);
            in_second += 1;
        }
    }
    merged.extend_from_slice(&first[in_first..]);
    merged.extend_from_slice(&second[in_second..]);
    spaced(merged)
}
