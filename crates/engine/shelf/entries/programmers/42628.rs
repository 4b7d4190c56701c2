//! An ordered set, which gives up its least and its greatest item equally fast. Each number is
//! stored with the position of its operation, so that equal numbers stay apart.
//!
//! O(n log n), for n operations.

use std::collections::BTreeSet;

use crate::toolbox::{arguments, Dice};

pub fn solution(operations: Vec<String>) -> Vec<i32> {
    let mut queue = BTreeSet::new();
    for (position, operation) in operations.iter().enumerate() {
        if let Some(number) = operation.strip_prefix("I ") {
            let number: i32 = number.parse().expect("an insertion ends with a number");
            queue.insert((number, position));
        } else if operation == "D 1" {
            queue.pop_last();
        } else {
            queue.pop_first();
        }
    }
    match (queue.last(), queue.first()) {
        (Some(&(greatest, _)), Some(&(least, _))) => vec![greatest, least],
        _ => vec![0, 0],
    }
}

/// The share of insertions varies, so that some queues keep running empty and others grow deep.
pub fn generate(dice: &mut Dice) -> String {
    let count = dice.size(1..=50_000);
    let greatest = dice.pick(&[2, 12, 1000, 1_000_000]);
    let negative_percent = dice.pick(&[0, 50, 50, 100]);
    let early_insert_percent = dice.pick(&[50, 70, 100, 100]);
    let late_insert_percent = dice.pick(&[20, 50, 70]);
    let mut operations = Vec::new();
    for position in 0..count {
        let is_early = position <= count / 2;
        let insert_percent = if is_early { early_insert_percent } else { late_insert_percent };
        if dice.percent(insert_percent) {
            let sign = if dice.percent(negative_percent) { -1 } else { 1 };
            let number = sign * dice.roll(0..=greatest) as i32;
            operations.push(format!("I {number}"));
        } else {
            operations.push(dice.pick(&["D 1", "D -1"]).to_owned());
        }
    }
    arguments![operations]
}
