//! A stack, reduced to its height. With only one kind of bracket, it is enough to count the ones
//! that are still open. The text is balanced if that count never falls below zero and ends at zero.
//!
//! O(n), for n brackets in all.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let brackets = input.word();
        answers.push(if is_balanced(brackets) { "YES" } else { "NO" });
    }
    lines(answers)
}

pub fn is_balanced(brackets: &str) -> bool {
    let mut open = 0;
    for bracket in brackets.chars() {
        if bracket == '(' {
            open += 1;
        } else if open == 0 {
            return false;
        } else {
            open -= 1;
        }
    }
    open == 0
}

/// A long random text is hardly ever balanced, or even nearly so.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let nest = |depth| "(".repeat(depth) + &")".repeat(depth);
    let texts = [
        nest(25),
        "()".repeat(25),
        format!("{}(", nest(24)),
        format!("({}{})", nest(10), "(()())".repeat(4)),
        format!("{})({}", nest(12), nest(12)),
        format!("{})", nest(24)),
        nest(5).repeat(5),
    ];
    vec![("long-and-nearly-balanced", format!("{}\n{}\n", texts.len(), lines(&texts)))]
}
