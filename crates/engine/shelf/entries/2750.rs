//! Insertion sort, which is fast enough for a thousand numbers. The front of the list is always
//! sorted. The next number joins it by moving left past every number that is greater.
//!
//! O(n²).

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let mut numbers: Vec<i32> = input.list(count);
    for next in 1..count {
        let mut position = next;
        while position > 0 && numbers[position - 1] > numbers[position] {
            numbers.swap(position - 1, position);
            position -= 1;
        }
    }
    lines(numbers)
}
