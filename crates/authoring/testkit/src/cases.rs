//! A problem's cases, with their answers, as its own tests see them.

use std::collections::HashSet;

use studylog_base::answer::tidy;
use studylog_problem::{Entry, Outcome};

/// The folders of `data` whose cases every solution is held to.
const FOLDERS: [&str; 4] = ["samples", "witnesses", "cases", "recorded"];

/// A case whose input is in canonical form, and whose answer is known.
#[derive(Clone, PartialEq)]
pub struct AnsweredCase {
    pub name: String,
    pub input: String,
    pub expected: String,
}

/// Panics if a case is broken or illegal.
pub fn stored_cases(entry: &Entry) -> Vec<AnsweredCase> {
    let data = entry.data();
    assert!(data.unread.is_empty(), "{}", data.unread.join("\n"));
    let mut cases = Vec::new();
    for path in FOLDERS.into_iter().flat_map(|folder| data.inputs_in(folder)) {
        let mut name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if let Ok(in_record) = path.strip_prefix("recorded") {
            // A record has other inputs too, and the witness of a crash may have no answer.
            if name != "witness" || !data.has(path.with_extension("out")) {
                continue;
            }
            name = format!("recorded-{}", in_record.parent().unwrap_or(in_record).display());
        }
        let case = data.case(path, None).unwrap_or_else(|error| panic!("{error:#}"));
        let input = entry.code().canonical(&case.input);
        let input = input.unwrap_or_else(|error| panic!("{name}: {error}"));
        cases.push(AnsweredCase { name, input, expected: case.expected.unwrap_or_default() });
    }
    cases
}

/// The stored cases, and then those generated from `seed`. No input appears twice.
pub fn whole_suite(entry: &Entry, seed: u64) -> Vec<AnsweredCase> {
    let mut seen = HashSet::new();
    let mut cases = stored_cases(entry);
    cases.retain(|case| seen.insert(case.input.clone()));
    if entry.code().reference().is_some() {
        for (name, input) in entry.code().generated(seed) {
            if seen.insert(input.clone()) {
                cases.push(answered(entry, name, input));
            }
        }
    }
    cases
}

/// A stored case, or else a case of the suite with the reference's answer. Panics if there is none.
pub(crate) fn case_called(entry: &Entry, name: &str) -> AnsweredCase {
    if let Some(stored) = stored_cases(entry).into_iter().find(|case| case.name == name) {
        return stored;
    }
    let generated = entry.code().generated(0).into_iter().find(|(known, _)| known == name);
    let (name, input) = generated.unwrap_or_else(|| panic!("no case is called {name}"));
    answered(entry, name, input)
}

/// The answer is worked out in this process, with no limit on its time.
fn answered(entry: &Entry, name: String, input: String) -> AnsweredCase {
    let reference = entry.code().reference().expect("the problem has a solution").name;
    match entry.code().run(reference, &input).expect("a legal input") {
        Outcome::Answer(answer) => AnsweredCase { name, input, expected: tidy(&answer) },
        failure => panic!("on {name}, the reference solution `{reference}` gave {failure}"),
    }
}
