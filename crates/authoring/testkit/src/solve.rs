//! Helpers for a problem's own tests.

use pretty_assertions::assert_eq;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use studylog_kit::{parse, Input};
use studylog_problem::{Entry, Outcome};

use crate::cases::{case_called, stored_cases};

/// Checks a property on `cases` values, the same ones on every run.
pub fn for_all<S: Strategy>(cases: u32, values: S, check: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(58),
        failure_persistence: None,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&values, |value| {
        check(value);
        Ok(())
    });
    if let Err(error) = result {
        panic!("{error}");
    }
}

/// Asserts that every solution answers `expected`, and that `input`, a canonical text, survives
/// being parsed and printed.
pub fn assert_solutions(entry: Entry, input: &str, expected: impl ToString) {
    let code = entry.code();
    assert_eq!(code.canonical(input).expect("a legal input"), input);
    assert!(!code.solutions().is_empty(), "there is no solution to check");
    for solution in code.solutions() {
        let outcome = code.run(solution.name, input).expect("a legal input");
        assert_eq!(outcome, Outcome::Answer(expected.to_string()), "{} on\n{input}", solution.name);
    }
}

/// The solution or attempt called `name`, as a function from an input to what it gives.
pub fn answers_of(entry: Entry, name: &'static str) -> impl Fn(&str) -> String {
    move |input| entry.code().run(name, input).expect("a legal input").to_string()
}

/// The message with which an illegal input is refused.
pub fn refusal(entry: Entry, input: &str) -> String {
    entry.code().canonical(input).expect_err("an illegal input").to_string()
}

/// A sample or a witness, parsed, with its stored answer.
pub fn stored_input<I: Input>(entry: Entry, name: &str) -> (I, String) {
    let case = stored_cases(&entry).into_iter().find(|case| case.name == name);
    let case = case.unwrap_or_else(|| panic!("no stored case is called {name}"));
    (parse(&case.input).expect("a legal input"), case.expected)
}

/// A stored or a generated case, parsed, with its answer.
pub fn suite_input<I: Input>(entry: Entry, name: &str) -> (I, String) {
    let case = case_called(&entry, name);
    (parse(&case.input).expect("a legal input"), case.expected)
}
