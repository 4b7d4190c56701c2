//! The two generated parts of a chapter. The learner's own words stand between them.

use studylog_base::function::json::spaced;

use super::index::tag_link;
use super::{attempt, blocks};
use crate::dates;
use crate::escape::markdown;
use crate::logged::LoggedProblem;
use crate::names;
use crate::record::Record;

pub fn title(logged: &LoggedProblem) -> String {
    markdown(&logged.heading())
}

pub fn top(logged: &LoggedProblem) -> String {
    let about = &logged.about;
    let mut facts = Vec::new();
    // A link that was edited by hand must still be a web address.
    facts.extend(
        names::link(&about.link).ok().map(|it| format!("[The statement](<{}>)", markdown(&it))),
    );
    facts.push(about.limits.in_words().unwrap_or("Limits not known".to_owned()));
    facts.extend(about.tier.as_deref().map(markdown));
    if !about.tags.is_empty() {
        facts.push(Vec::from_iter(about.tags.iter().map(|tag| tag_link(tag, "../"))).join(", "));
    }
    let mut text = format!("# {}\n\n{}\n\n", title(logged), facts.join(" · "));
    let mut samples = logged.cases().filter(|case| case.is_sample());
    if let Some(sample) = samples.find_map(|sample| sample.read().ok()) {
        let answer = sample.expected.as_deref().unwrap_or_default();
        if let Some(function) = logged.function() {
            text += &blocks::data("Sample call", &function.call(&sample.input));
            text += &blocks::data("It should return", &spaced(answer));
        } else {
            text += &blocks::data("Sample input", &sample.input);
            text += &blocks::data("Its answer", answer);
        }
    }
    text
}

/// `wants_rust` is false for a chapter that shows its Rust solutions by itself.
pub fn attempts(logged: &LoggedProblem, wants_rust: bool) -> String {
    let mut text = String::new();
    if !logged.records.is_empty() {
        text += "## Attempts\n\n";
        for (number, record) in (1..).zip(&logged.records) {
            text += &format!("{number}. {}\n", line(logged, record));
        }
        text += "\n";
    }
    let imported = imported_solutions(logged);
    let solution = match logged.code().reference() {
        Some(_) if !wants_rust => return text + &imported,
        Some(solution) => rust_solution(logged, solution.function),
        None => logged
            .default_solution()
            .map_or("None yet.\n".to_owned(), |it| recorded_solution(logged, it)),
    };
    format!("{text}## Solution\n\n{solution}\n{imported}")
}

/// A solution that has no page is shown here, unless it is the default and so is shown already.
fn imported_solutions(logged: &LoggedProblem) -> String {
    let mut solutions = logged.solutions();
    solutions.retain(|record| !attempt::has_page(logged, record));
    if let (Some(default), false) = (logged.default_solution(), logged.has_rust_solution()) {
        solutions.retain(|record| record.name != default.name);
    }
    let folded = |record: &Record| {
        let contents = format!("{}\n{}", attempt::verdicts(logged, record), blocks::source(record));
        blocks::fold(&record.name, &contents)
    };
    solutions.into_iter().map(folded).collect()
}

fn line(logged: &LoggedProblem, record: &Record) -> String {
    let cause = record.info.cause.as_ref().map(|cause| format!(" · {}", markdown(cause)));
    format!(
        "{} · {} · {}{}",
        attempt::link(logged, record),
        attempt::short_verdict(logged, record),
        dates::in_words(record.info.date),
        cause.unwrap_or_default()
    )
}

fn recorded_solution(logged: &LoggedProblem, record: &Record) -> String {
    let verdicts = attempt::verdicts(logged, record);
    format!("{}\n\n{verdicts}\n{}", attempt::link(logged, record), blocks::source(record))
}

/// `function` is a path such as `p1912_best_run::plain::solve`.
fn rust_solution(logged: &LoggedProblem, function: &str) -> String {
    let file = format!("{}.rs", function.split("::").nth(1).unwrap_or_default());
    match &logged.place.package {
        Some(package) if logged.entry.sources().has(&file) => {
            format!("```rust\n{{{{#include ../../../../crates/{package}/src/{file}}}}}\n```\n")
        }
        _ => format!("studylog has one in Rust, which `studylog export {}` prints.\n", logged.id),
    }
}
