//! Every entry is complete, and its solution gives answers that others have given too.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use studylog_description::Description;
use studylog_shelf::{entries, Entry};

pub fn description_of(entry: Entry) -> Description {
    let input = entry.facts().unwrap().input;
    let description = Description::parse(&input);
    description
        .unwrap_or_else(|error| panic!("{}: {error}", entry.id()))
        .with_promise(entry.promise())
}

#[test]
fn every_entry_has_titles_and_limits() {
    for entry in entries() {
        let facts = entry.facts().unwrap();
        facts.limits.validate().unwrap();
        assert!(!facts.title.is_empty() && !facts.korean_title.is_empty(), "{}", entry.id());
    }
}

#[test]
fn every_solution_has_an_entry_and_a_header_with_its_complexity() {
    let mut solutions = 0;
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["entries", "entries/programmers"].map(|it| fs::read_dir(top.join(it)).unwrap());
    for file in folders.into_iter().flatten() {
        let path = file.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            if source.contains("\npub fn solve(") || source.contains("\npub fn solution(") {
                assert!(states_its_complexity(&source), "{path:?}");
                solutions += 1;
            }
        }
    }
    for problem_crate in entries().filter_map(Entry::problem_crate) {
        let source = problem_crate.sources().text("plain.rs", None).unwrap();
        assert!(states_its_complexity(&source), "{}", problem_crate.package());
        solutions += 1;
    }
    assert_eq!(solutions, entries().count());
}

fn states_its_complexity(source: &str) -> bool {
    let mut header = source.lines().take_while(|line| line.starts_with("//!"));
    header.any(|line| line.contains("O("))
}

#[test]
fn every_solution_gives_the_answers_of_its_examples() {
    let examples: BTreeMap<String, Vec<[String; 2]>> =
        toml::from_str(include_str!("../examples.toml")).unwrap();
    for entry in entries() {
        let number = entry.id().to_string();
        let description = description_of(entry);
        for [input, answer] in examples.get(&number).unwrap_or_else(|| panic!("{number} has none"))
        {
            assert_eq!(description.validate(input).ok().as_ref(), Some(input), "{number}");
            assert!(agrees(entry, input, answer), "{number} on\n{input}");
        }
    }
}

/// Whether the entry takes `answer` for a right one.
fn agrees(entry: Entry, input: &str, answer: &str) -> bool {
    if let Some(checked) = entry.check(input, answer) {
        return checked.is_ok();
    }
    let ours = entry.solve(input);
    if let Some(tolerance) = entry.facts().unwrap().tolerance {
        let number = |text: &str| text.trim().parse::<f64>().unwrap();
        return (number(&ours) - number(answer)).abs() <= tolerance;
    }
    ours.trim_end().lines().map(str::trim_end).eq(answer.lines())
}
