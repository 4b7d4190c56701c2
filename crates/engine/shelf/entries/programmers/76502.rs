//! Each rotation is checked with a stack of the closing brackets that are still owed. A closing
//! bracket must be the one owed last, and nothing may be owed at the end.
//!
//! O(n²), for n brackets.

use crate::toolbox::{arguments, Dice};

pub fn solution(s: String) -> u32 {
    let mut brackets = s.into_bytes();
    let mut balanced_rotations = 0;
    for _ in 0..brackets.len() {
        if is_balanced(&brackets) {
            balanced_rotations += 1;
        }
        brackets.rotate_left(1);
    }
    balanced_rotations
}

fn is_balanced(brackets: &[u8]) -> bool {
    let mut owed = Vec::new();
    for &bracket in brackets {
        match bracket {
            b'(' => owed.push(b')'),
            b'[' => owed.push(b']'),
            b'{' => owed.push(b'}'),
            closing => {
                if owed.pop() != Some(closing) {
                    return false;
                }
            }
        }
    }
    owed.is_empty()
}

/// A balanced text is rotated, and now and then spoiled a little. A swap keeps the count of each
/// bracket, and so makes pairs that cross, as in `([)]`.
pub fn generate(dice: &mut Dice) -> String {
    let mut brackets = random_balanced(dice);
    let last = brackets.len() - 1;
    let position = dice.roll(1..=last);
    match dice.roll(0..=9) {
        0 | 1 => brackets.swap(position - 1, position),
        2 => brackets[position] = dice.pick(&['(', ')', '[', ']', '{', '}']),
        3 => {
            brackets.remove(dice.roll(0..=last));
        }
        _ => {}
    }
    let rotation = dice.roll(0..=brackets.len() - 1);
    brackets.rotate_left(rotation);
    arguments![String::from_iter(brackets)]
}

fn random_balanced(dice: &mut Dice) -> Vec<char> {
    let closing_share = dice.pick(&[10, 50, 65, 90]);
    let mut brackets = Vec::new();
    let mut owed = Vec::new();
    for _ in 0..dice.size(1..=500) {
        let (opening, closing) = dice.pick(&[('(', ')'), ('[', ']'), ('{', '}')]);
        brackets.push(opening);
        owed.push(closing);
        while !owed.is_empty() && dice.percent(closing_share) {
            brackets.extend(owed.pop());
        }
    }
    brackets.extend(owed.into_iter().rev());
    brackets
}
