//! An ordered map from each number to how many copies of it the queue holds. Unlike a heap, a
//! search tree gives its least and its greatest key equally fast. A key goes with its last copy.
//!
//! O(k log k) for a test of k operations.

use std::collections::BTreeMap;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    lines((0..test_count).map(|_| run_operations(input)))
}

fn run_operations(input: &mut Input) -> String {
    let operation_count: usize = input.read();
    let mut copies: BTreeMap<i32, u32> = BTreeMap::new();
    for _ in 0..operation_count {
        let operation = input.word();
        let number = input.read();
        if operation == "I" {
            *copies.entry(number).or_default() += 1;
            continue;
        }
        let end = if number == 1 { copies.last_entry() } else { copies.first_entry() };
        if let Some(mut entry) = end {
            *entry.get_mut() -= 1;
            if *entry.get() == 0 {
                entry.remove();
            }
        }
    }

    match (copies.last_key_value(), copies.first_key_value()) {
        (Some((greatest, _)), Some((least, _))) => format!("{greatest} {least}"),
        _ => String::from("EMPTY"),
    }
}
