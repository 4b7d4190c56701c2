//! Topological sort, by Kahn's algorithm. Each singer in a list must wait for the one just before,
//! and a singer who waits for nobody may go on next. If some singers are never free to go, they are
//! held up by a cycle, and no order exists.
//!
//! O(n + k), for n singers and k entries in all the lists.

use crate::toolbox::{lines, Input, Output};

pub fn solve(input: &mut Input) -> String {
    let singer_count: usize = input.read();
    let mut followers = vec![Vec::new(); singer_count + 1];
    let mut waits_for = vec![0; singer_count + 1];
    for (earlier, later) in read_pairs(input) {
        followers[earlier].push(later);
        waits_for[later] += 1;
    }

    let mut ready = Vec::from_iter((1..=singer_count).filter(|&singer| waits_for[singer] == 0));
    let mut order = Vec::new();
    while let Some(singer) = ready.pop() {
        order.push(singer);
        for &follower in &followers[singer] {
            waits_for[follower] -= 1;
            if waits_for[follower] == 0 {
                ready.push(follower);
            }
        }
    }
    if order.len() < singer_count {
        return "0".to_string();
    }
    lines(order)
}

/// Every two singers who are next to each other in a list, the earlier one first.
fn read_pairs(input: &mut Input) -> Vec<(usize, usize)> {
    let list_count: usize = input.read();
    let mut pairs = Vec::new();
    for _ in 0..list_count {
        let length = input.read();
        let singers: Vec<usize> = input.list(length);
        for pair in singers.windows(2) {
            pairs.push((pair[0], pair[1]));
        }
    }
    pairs
}

/// Any order of all the singers that agrees with every list is right.
pub fn check(input: &mut Input, answer: &mut Input, output: &mut Output) -> Result<(), String> {
    if answer.word() == "0" {
        return output.expect("the answer for lists that contradict each other", 0);
    }

    let singer_count: usize = input.read();
    let mut position = vec![None; singer_count + 1];
    for turn in 0..singer_count {
        let singer = output.number("a singer of the order", 1..=singer_count as i64)? as usize;
        if position[singer].is_some() {
            return Err(format!("singer {singer} appears twice"));
        }
        position[singer] = Some(turn);
    }
    for (earlier, later) in read_pairs(input) {
        if position[earlier] > position[later] {
            return Err(format!("singer {earlier} should come before singer {later}"));
        }
    }
    Ok(())
}
