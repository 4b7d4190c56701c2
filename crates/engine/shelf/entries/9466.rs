//! Topological peeling. The teams are the cycles of the graph of choices. A student whom nobody
//! chooses is on no cycle, and taking that student away may leave another one unchosen. When
//! everyone who remains is chosen by someone, only the cycles remain.
//!
//! O(n) for each test.

use crate::toolbox::{lines, spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    lines((0..test_count).map(|_| count_left_out(input)))
}

fn count_left_out(input: &mut Input) -> usize {
    let student_count = input.read();
    let mut choices = Vec::new();
    let mut times_chosen = vec![0; student_count];
    for _ in 0..student_count {
        let choice = input.read::<usize>() - 1;
        choices.push(choice);
        times_chosen[choice] += 1;
    }

    let mut unchosen = Vec::from_iter((0..student_count).filter(|&one| times_chosen[one] == 0));
    let mut left_out = 0;
    while let Some(student) = unchosen.pop() {
        left_out += 1;
        let choice = choices[student];
        times_chosen[choice] -= 1;
        if times_chosen[choice] == 0 {
            unchosen.push(choice);
        }
    }
    left_out
}

/// Long chains make it quadratic to follow the choices afresh from every student.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    const LAST: usize = 100_000;
    let class =
        |choice: fn(usize) -> usize| format!("1\n{LAST}\n{}\n", spaced((1..=LAST).map(choice)));
    vec![
        ("chain-forwards", class(|student| LAST.min(student + 1))),
        ("chain-backwards", class(|student| 1.max(student - 1))),
        ("one-long-cycle", class(|student| student % LAST + 1)),
        ("chain-into-cycle", class(|student| if student < LAST { student + 1 } else { LAST / 2 })),
    ]
}
