//! Division rounds down, as Python's `//` does.

use studylog_kit::{trace, Scanner};

// ANCHOR: solve
const OPERATORS: [char; 4] = ['+', '-', '*', '/'];

pub fn solve(text: &str) -> String {
    let mut input = Scanner::new(text);
    let number_count = input.read();
    let numbers: Vec<i32> = input.list(number_count);
    let mut unused: Vec<u32> = input.list(4);

    let mut results = Vec::new();
    place(numbers[0], &numbers[1..], &mut unused, &mut results);
    let mut largest = i32::MIN;
    let mut smallest = i32::MAX;
    for result in results {
        largest = largest.max(result);
        smallest = smallest.min(result);
    }
    format!("{largest}\n{smallest}")
}

fn place(value: i32, rest: &[i32], unused: &mut [u32], results: &mut Vec<i32>) {
    if rest.is_empty() {
        results.push(value);
        return;
    }
    for kind in 0..4 {
        if unused[kind] > 0 {
            unused[kind] -= 1;
            let next = apply(value, OPERATORS[kind], rest[0]);
            trace!(Applied(value, OPERATORS[kind], rest[0], next)); // ANCHOR: trace
            place(next, &rest[1..], unused, results);
            unused[kind] += 1;
        }
    }
}

fn apply(value: i32, operator: char, number: i32) -> i32 {
    match operator {
        '+' => value + number,
        '-' => value - number,
        '*' => value * number,
        _ => value.div_euclid(number),
    }
}
// ANCHOR_END: solve
