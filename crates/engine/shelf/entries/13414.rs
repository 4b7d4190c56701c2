//! A hash set, going backwards. Only a student's last click decides their place, and that is the
//! first one met when the clicks are read from the end. The numbers are kept as text, since they
//! may begin with zeros. There may be fewer students than seats.
//!
//! O(l) on average, for l clicks.

use std::collections::HashSet;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let seat_count: usize = input.read();
    let click_count: usize = input.read();
    let clicks = Vec::from_iter((0..click_count).map(|_| input.word()));

    let mut seen = HashSet::with_capacity(click_count);
    let mut waiting_list = Vec::new();
    for &student in clicks.iter().rev() {
        let is_last_click = seen.insert(student);
        if is_last_click {
            waiting_list.push(student);
        }
    }
    waiting_list.reverse();
    waiting_list.truncate(seat_count);
    lines(waiting_list)
}
