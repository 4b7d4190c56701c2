//! Expansion around each centre. A palindrome stays one when both its ends are cut off, so it is
//! enough to know the longest one around each number and around each gap between two. A range is a
//! palindrome if it is no longer than the longest around its own centre.
//!
//! O(n² + m), for n numbers and m queries.

use crate::toolbox::{lines, spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let numbers: Vec<u32> = input.list(count);

    // A centre is named by the sum of the two ends, which is the same for every range around it.
    let mut longest_around = Vec::new();
    for centre in 0..2 * count - 1 {
        longest_around.push(longest_palindrome(&numbers, centre));
    }

    let query_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..query_count {
        let left = input.read::<usize>() - 1;
        let right = input.read::<usize>() - 1;
        let length = right - left + 1;
        answers.push(u8::from(length <= longest_around[left + right]));
    }
    lines(answers)
}

fn longest_palindrome(numbers: &[u32], centre: usize) -> usize {
    let mut longest = 0;
    for left in (0..=centre / 2).rev() {
        let right = centre - left;
        if right == numbers.len() || numbers[left] != numbers[right] {
            break;
        }
        longest = right - left + 1;
    }
    longest
}

/// Random ranges are hardly ever long palindromes, and only those are slow to test one by one.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    // A range is a palindrome here unless it holds the one number that differs.
    let mut numbers = [7; 2000];
    numbers[100] = 8;
    let ranges = (0..1_000_000).map(|query| format!("{} {}", 1 + query % 499, 2000 - query % 491));
    let long_ranges = format!("2000\n{}\n1000000\n{}\n", spaced(numbers), lines(ranges));
    // The numbers are compared whole, so it is wrong to join their digits into one text.
    let digits = String::from("5\n12 21 12 1 11\n5\n1 1\n1 2\n1 3\n4 5\n2 4\n");
    vec![("long-ranges", long_ranges), ("numbers-are-not-digits", digits)]
}
