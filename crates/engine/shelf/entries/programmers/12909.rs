//! This is one test of BOJ's 9012, where a count of the open parentheses does the work of a stack.
//!
//! O(n), for n parentheses.

use super::boj_9012::is_balanced;
use crate::toolbox::{arguments, Dice};

pub fn solution(s: String) -> bool {
    is_balanced(&s)
}

/// A random text is hardly ever balanced, so this makes a balanced one and may then spoil it.
pub fn generate(dice: &mut Dice) -> String {
    let pairs = dice.size(1..=50_000);
    let mut text = balanced(dice, pairs);
    let position = dice.roll(0..=text.len() - 1);
    match dice.roll(1..=10) {
        1 => text[position] = if text[position] == '(' { ')' } else { '(' },
        2 => {
            text.remove(position);
        }
        // A rotation keeps the two counts equal, so only the order can tell.
        3 | 4 => text.rotate_left(position),
        _ => {}
    }
    arguments![String::from_iter(text)]
}

fn balanced(dice: &mut Dice, pairs: usize) -> Vec<char> {
    let opening_percent = dice.pick(&[30, 50, 50, 50, 70]);
    let mut text = Vec::new();
    let mut opened = 0;
    let mut closed = 0;
    while closed < pairs {
        if opened == closed || (opened < pairs && dice.percent(opening_percent)) {
            text.push('(');
            opened += 1;
        } else {
            text.push(')');
            closed += 1;
        }
    }
    text
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("deepest", arguments!["(".repeat(50_000) + &")".repeat(50_000)]),
        ("never-closed", arguments!["(".repeat(100_000)]),
    ]
}
