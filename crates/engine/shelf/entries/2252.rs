//! Topological sort, by Kahn's algorithm. A student may join the line once everyone who must stand
//! in front has joined it. The comparisons have no cycle, so somebody is always ready.
//!
//! O(n + m), for n students and m comparisons.

use crate::toolbox::{spaced, Input, Output};

pub fn solve(input: &mut Input) -> String {
    let student_count: usize = input.read();
    let comparison_count: usize = input.read();
    let mut behind = vec![Vec::new(); student_count + 1];
    let mut waiting_for = vec![0; student_count + 1];
    for _ in 0..comparison_count {
        let front: usize = input.read();
        let back: usize = input.read();
        behind[front].push(back);
        waiting_for[back] += 1;
    }

    let mut ready = Vec::from_iter((1..=student_count).filter(|&one| waiting_for[one] == 0));
    let mut line = Vec::new();
    while let Some(student) = ready.pop() {
        line.push(student);
        for &next in &behind[student] {
            waiting_for[next] -= 1;
            if waiting_for[next] == 0 {
                ready.push(next);
            }
        }
    }
    spaced(line)
}

/// Any order of all the students that keeps every comparison is right.
pub fn check(input: &mut Input, _answer: &mut Input, output: &mut Output) -> Result<(), String> {
    let student_count: usize = input.read();
    let comparison_count: usize = input.read();
    let mut place_of = vec![None; student_count + 1];
    for place in 0..student_count {
        let student = output.number("a student's number", 1..=student_count as i64)? as usize;
        if place_of[student].is_some() {
            return Err(format!("student {student} is in the line twice"));
        }
        place_of[student] = Some(place);
    }

    for _ in 0..comparison_count {
        let front: usize = input.read();
        let back: usize = input.read();
        if place_of[front] > place_of[back] {
            return Err(format!("student {front} should stand in front of student {back}"));
        }
    }
    Ok(())
}
