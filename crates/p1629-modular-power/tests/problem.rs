use p1629_modular_power::entry;
use studylog_problem::Dice;
use studylog_testkit::{assert_solutions, standard_tests};

standard_tests!(entry, on_the_shelf);

/// Multiplies by the base once for each unit of the exponent.
fn brute_force(base: usize, exponent: usize, modulus: usize) -> u128 {
    let mut power = 1;
    for _ in 0..exponent {
        power = power * base as u128 % modulus as u128;
    }
    power
}

#[test]
fn the_solution_agrees_with_brute_force() {
    let mut dice = Dice::new(1629);
    for _ in 0..300 {
        let largest = dice.pick(&[5, i32::MAX as usize]);
        let base = dice.roll(1..=largest);
        let exponent = dice.roll(1..=200);
        let modulus = dice.roll(1..=largest);
        let text = format!("{base} {exponent} {modulus}\n");
        assert_solutions(entry(), &text, brute_force(base, exponent, modulus));
    }
}
