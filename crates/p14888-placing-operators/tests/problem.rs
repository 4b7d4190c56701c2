use p14888_placing_operators::entry;
use studylog_problem::Dice;
use studylog_testkit::{assert_solutions, standard_tests};

standard_tests!(entry, on_the_shelf);

/// Tries every row of operators, and keeps those with the right number of each kind. A quotient
/// is taken of the value's size, and then gets the value's sign.
fn brute_force(numbers: &[i64], counts: [usize; 4]) -> String {
    let gaps = numbers.len() - 1;
    let mut results = Vec::new();
    for row in 0..4_usize.pow(gaps as u32) {
        let mut used = [0; 4];
        let mut value = numbers[0];
        for (gap, number) in numbers[1..].iter().enumerate() {
            let kind = (row >> (2 * gap)) % 4;
            used[kind] += 1;
            let quotient = value.abs() / number * value.signum();
            value = [value + number, value - number, value * number, quotient][kind];
        }
        if used == counts {
            results.push(value);
        }
    }
    format!("{}\n{}", results.iter().max().unwrap(), results.iter().min().unwrap())
}

#[test]
fn the_solution_agrees_with_brute_force() {
    let mut dice = Dice::new(14888);
    for _ in 0..300 {
        let numbers = Vec::from_iter((0..dice.roll(2..=6)).map(|_| dice.roll(1..=20) as i64));
        let mut counts = [0; 4];
        for _ in 1..numbers.len() {
            counts[dice.roll(0..=3)] += 1;
        }
        let first = Vec::from_iter(numbers.iter().map(i64::to_string)).join(" ");
        let second = counts.map(|count| count.to_string()).join(" ");
        let text = format!("{}\n{first}\n{second}\n", numbers.len());
        assert_solutions(entry(), &text, brute_force(&numbers, counts));
    }
}
