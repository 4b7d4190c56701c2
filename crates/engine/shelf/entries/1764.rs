//! A hash set. The first list goes into the set, so that each name of the second is looked up in
//! constant time. The names that are found are then sorted.
//!
//! O(n + m log m), for lists of n and m short names.

use std::collections::HashSet;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let unheard_count = input.read();
    let unseen_count: usize = input.read();
    let mut unheard = HashSet::with_capacity(unheard_count);
    for _ in 0..unheard_count {
        unheard.insert(input.word());
    }

    let mut on_both_lists = Vec::new();
    for _ in 0..unseen_count {
        let name = input.word();
        if unheard.contains(name) {
            on_both_lists.push(name);
        }
    }
    if on_both_lists.is_empty() {
        return "0".to_string();
    }
    on_both_lists.sort_unstable();
    format!("{}\n{}", on_both_lists.len(), lines(on_both_lists))
}
