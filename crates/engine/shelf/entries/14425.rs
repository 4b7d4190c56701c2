//! A hash set. It tells whether it holds a string in about the time it takes to read that string,
//! however many members it has. A query that is repeated counts each time.
//!
//! O(s) on average, for s letters in all.

use std::collections::HashSet;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let member_count: usize = input.read();
    let query_count: usize = input.read();
    let mut members = HashSet::new();
    for _ in 0..member_count {
        members.insert(input.word());
    }

    let mut found = 0;
    for _ in 0..query_count {
        if members.contains(input.word()) {
            found += 1;
        }
    }
    found
}
