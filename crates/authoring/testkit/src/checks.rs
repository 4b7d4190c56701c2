//! The bodies of [`standard_tests!`](crate::standard_tests).

use std::collections::HashSet;
use std::io::Write;

use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::Index;
use studylog_problem::{Entry, Verdict};

use crate::cases::{case_called, stored_cases, whole_suite, AnsweredCase};
use crate::snapshot::{abridged, part};
use crate::solve::for_all;

fn assert_solves(entry: &Entry, solution: &str, cases: &[AnsweredCase]) {
    for AnsweredCase { name, input, expected } in cases {
        let outcome = entry.code().run(solution, input).expect("a legal input");
        assert!(
            outcome.verdict(expected) == Verdict::Accepted,
            "on {name}, `{solution}` gave {outcome} where {expected} is right",
        );
    }
}

pub fn solutions_give_the_stored_answers(entry: Entry) {
    for solution in entry.code().solutions() {
        assert_solves(&entry, solution.name, &stored_cases(&entry));
    }
}

/// The suite's answers are the reference's. So it must give one for every case, but only the other
/// solutions can be held to them.
pub fn solutions_agree_on_the_suite(entry: Entry) {
    let Some(reference) = entry.code().reference() else { return };
    let suite = whole_suite(&entry, 0);
    let mut others = entry.code().solutions();
    others.retain(|solution| solution.name != reference.name);
    if others.is_empty() {
        let (number, name) = (entry.number().unwrap_or_default(), reference.name);
        say(&format!("skipped: {number} has no second solution to compare `{name}` with"));
    }
    for solution in others {
        assert_solves(&entry, solution.name, &suite);
    }
}

pub fn the_suite_is_legal_and_repeatable(entry: Entry) {
    let code = entry.code();
    let cases = code.generated(1);
    assert!(cases == code.generated(1), "one seed gave two suites");
    let mut names = HashSet::new();
    for (name, input) in &cases {
        assert!(names.insert(name), "two cases are called {name}");
        let printed = code.canonical(input).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(printed == *input, "{name} changes when it is parsed and printed");
        assert!(input.ends_with('\n'), "{name} has no final newline");
    }
}

pub fn smaller_inputs_are_no_longer(entry: Entry) {
    for AnsweredCase { name, input, .. } in &stored_cases(&entry) {
        entry.code().smaller(input, 0, &mut |candidates| {
            for smaller in candidates.take(200) {
                assert!(smaller.len() <= input.len(), "{name} grew into\n{smaller}");
                assert!(smaller != *input, "{name} is offered as smaller than itself");
            }
        });
    }
}

/// Noise rarely gets past the first word, so this also damages real inputs here and there.
pub fn no_bytes_make_the_reader_panic(entry: Entry) {
    let read = |bytes: &[u8]| {
        if let Ok(printed) = entry.code().canonical(&String::from_utf8_lossy(bytes)) {
            assert!(entry.code().canonical(&printed).is_ok(), "cannot read back {printed:?}");
        }
    };
    for_all(200, vec(any::<u8>(), 0..64), |bytes| read(&bytes));
    for case in stored_cases(&entry).iter().filter(|case| !case.input.is_empty()).take(3) {
        for_all(300, vec(any::<(Index, u8, bool)>(), 1..4), |edits| {
            let mut bytes = case.input.clone().into_bytes();
            for (place, byte, plausible) in edits {
                let likely = b"0123456789 \n\r-";
                let byte = if plausible { likely[usize::from(byte) % likely.len()] } else { byte };
                *place.get_mut(&mut bytes) = byte;
            }
            read(&bytes);
        });
    }
}

/// Runs each attempt on its witness, and returns its name with the text of its snapshot.
pub fn attempts_fail_as_declared(entry: Entry) -> Vec<(&'static str, String)> {
    let stored = stored_cases(&entry);
    let mut snapshots = Vec::new();
    for attempt in entry.code().attempts() {
        let (number, name) = (entry.number().unwrap_or_default(), attempt.name);
        let AnsweredCase { mut input, mut expected, .. } = case_called(&entry, attempt.witness);
        let outcome = entry.code().run(name, &input).expect("a legal input");
        let verdict = outcome.verdict(&expected);
        // A witness is generated only because it is too long to store, or to show.
        if stored.iter().all(|case| case.name != attempt.witness) {
            input = abridged(&input);
            expected = abridged(&expected).replace('\n', " ");
        }
        announce(number, name, verdict, &outcome.to_string(), &expected);
        assert_eq!(verdict, attempt.verdict, "{name} gave {outcome}");
        if let Some(contrast) = attempt.contrast {
            assert_solves(&entry, name, &[case_called(&entry, contrast)]);
        }

        let result = format!("verdict:  {verdict}\ngave:     {outcome}\nis right: {expected}");
        let parts = [part("cause", attempt.cause), part("input", input), part("result", result)];
        snapshots.push((name, parts.concat()));
    }
    snapshots
}

/// Prints an attempt's line.
pub fn announce(problem: impl ToString, name: &str, verdict: Verdict, gave: &str, expected: &str) {
    let problem = problem.to_string();
    let one_line = |text: &str| format!("{:.100}", text.replace(char::is_control, " "));
    let (gave, expected) = (one_line(gave), one_line(expected));
    say(&format!("{problem:>5} {name:<22} {verdict:<3} gave {gave}; right is {expected}"));
}

/// Prints a line from a passing test. `println!` would be swallowed by the test harness.
pub fn say(line: &str) {
    let line = format!("\n{line}\n");
    std::io::stdout().write_all(line.as_bytes()).expect("standard output is open");
}
