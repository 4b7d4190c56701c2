//! A stable sort by age alone. A stable sort keeps items with equal keys in the order they came in,
//! which is the order in which the members joined.
//!
//! O(n log n).

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let member_count: usize = input.read();
    let mut members = Vec::new();
    for _ in 0..member_count {
        let age: u32 = input.read();
        let name = input.word();
        members.push((age, name));
    }
    members.sort_by_key(|&(age, _)| age);
    lines(members.into_iter().map(|(age, name)| format!("{age} {name}")))
}
