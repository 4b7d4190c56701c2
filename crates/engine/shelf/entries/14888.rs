//! The promise and the cases of a problem whose solution is in its chapter's crate.

use crate::toolbox::{next_permutation, spaced, Dice, Input};

const LARGEST_VALUE: i64 = 1_000_000_000;

pub fn promise(input: &mut Input) -> Result<(), String> {
    let number_count = input.read();
    let numbers = input.list(number_count);
    if can_grow_too_large(&numbers, &input.list(4)) {
        return Err("some order of the operators gives a value beyond 10^9".to_owned());
    }
    Ok(())
}

fn can_grow_too_large(numbers: &[i64], operator_counts: &[usize]) -> bool {
    let mut order = Vec::new();
    for (operator, &count) in ['+', '-', '*', '/'].into_iter().zip(operator_counts) {
        order.extend(vec![operator; count]);
    }
    order.sort();
    loop {
        let mut value = numbers[0];
        for (operator, number) in order.iter().zip(&numbers[1..]) {
            match operator {
                '+' => value += number,
                '-' => value -= number,
                '*' => value *= number,
                _ => value /= number,
            }
            if value.abs() > LARGEST_VALUE {
                return true;
            }
        }
        if !next_permutation(&mut order) {
            return false;
        }
    }
}

pub fn generate(dice: &mut Dice) -> String {
    let number_count = dice.size(2..=11);
    let largest = dice.pick(&[3, 10, 100]);
    let mut numbers = Vec::from_iter((0..number_count).map(|_| dice.roll(1..=largest) as i64));

    // With only some kinds of operator, all the results can be negative, or all huge.
    let mut kinds = vec![0, 1, 2, 3];
    dice.shuffle(&mut kinds);
    kinds.truncate(dice.pick(&[1, 2, 3, 4, 4]));
    let mut operator_counts = [0; 4];
    for _ in 1..number_count {
        operator_counts[dice.pick(&kinds)] += 1;
    }

    while can_grow_too_large(&numbers, &operator_counts) {
        let place = dice.roll(0..=number_count - 1);
        numbers[place] = (numbers[place] + 1) / 2;
    }
    format!("{number_count}\n{}\n{}\n", spaced(numbers), spaced(operator_counts))
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("largest-result", "5\n100 100 100 100 10\n0 0 4 0\n".to_owned()),
        ("very-low-result", "6\n1 100 100 100 100 9\n0 1 4 0\n".to_owned()),
        ("most-orders", "11\n7 100 3 59 2 81 13 5 97 4 31\n3 3 2 2\n".to_owned()),
    ]
}
