//! Sorting by several keys. Tuples compare by their first part that differs, so a tuple lists the
//! keys from the most important down, and `Reverse` marks those where the higher score goes first.
//! Names compare by their bytes, which puts capitals before small letters.
//!
//! O(n log n).

use std::cmp::Reverse;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let student_count: usize = input.read();
    let mut students = Vec::new();
    for _ in 0..student_count {
        let name = input.word();
        let korean: u8 = input.read();
        let english: u8 = input.read();
        let maths: u8 = input.read();
        students.push((Reverse(korean), english, Reverse(maths), name));
    }
    students.sort_unstable();
    lines(students.into_iter().map(|(.., name)| name))
}
