//! A judge's report, for people: the verdict, the input that shows it, and then the causes.
//!
//! Most of it is text that a program printed, so all of it is escaped for the terminal.

use studylog_base::{Limits, Verdict};
use studylog_judge::{Counterexample, Finding, Report, Sources};
use studylog_notebook::escape::{clipped, terminal};
use studylog_notebook::place::{page_at, Place};
use studylog_notebook::LoggedProblem;
use studylog_runner::Source;

use crate::problems::without_attempts;

pub fn report(report: &Report, source: &Source, logged: Option<&LoggedProblem>) -> String {
    let mut parts = vec![headline(report)];
    parts.extend(report.compiler_output.as_deref().map(|it| block("The compiler said", it)));
    parts.extend(report.counterexample.as_ref().map(counterexample));
    let text = source.text();
    let level = if report.has_failed() { "Finding" } else { "Warning" };
    for Finding { line, message, input } in &report.findings {
        let code = text.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
        let shown_by = match &report.counterexample {
            Some(failure) if failure.input == *input => "The failing input shows it.\n".to_owned(),
            _ => block("An input that shows it", input),
        };
        parts.push(format!(
            "{level}: {}:{line}: {message}\n{line:>6} | {code:.200}\n{shown_by}",
            source.name
        ));
    }
    parts.extend(report.notes.iter().map(|note| format!("{note}\n")));
    parts.extend(sources(report));
    if let Some(logged) = logged {
        parts.extend(report.resembles.iter().map(|name| resemblance(logged, name)));
        if report.counterexample.is_some() && logged.problem.reference().is_some() {
            parts.push(without_attempts(""));
        }
    }
    parts.retain(|part| !part.is_empty());
    terminal(&parts.join("\n"))
}

fn headline(report: &Report) -> String {
    let Report { cases_run, cases_compared, cpu_seconds, peak_megabytes, .. } = report;
    let Limits { seconds, megabytes } = report.limits;
    let start = match report.verdict {
        Some(verdict) => format!("{verdict}: {}", verdict.meaning()),
        None => {
            format!("{}: nothing failed, but its answers could not be checked", Report::UNCHECKED)
        }
    };
    if let Some(failure) = &report.counterexample {
        return format!("{start} on the case `{}`. Cases run: {cases_run}.\n", failure.case);
    }
    if report.has_failed() {
        return format!("{start}.\n");
    }
    let mut text = format!("{start}. Cases run: {cases_run}.\n");
    if cases_compared < cases_run {
        let only_run = cases_run - cases_compared;
        text += &format!("Compared with a right answer: {cases_compared}. Only run: {only_run}.\n");
    }
    if report.verdict == Some(Verdict::Accepted) {
        text += "That means it passed our tests; the real judge's are not public.\n";
    }
    text + &format!(
        "At most {cpu_seconds:.2} s of {seconds} s, and {peak_megabytes} MB of {megabytes} MB.\n"
    )
}

fn sources(report: &Report) -> Option<String> {
    let Sources { cases, answers } = &report.sources;
    let answers = answers.as_ref().map_or(String::new(), |from| format!("Answers from {from}.\n"));
    (report.cases_run > 0).then(|| format!("Cases from {}.\n{answers}", cases.join(", and ")))
}

fn counterexample(failure: &Counterexample) -> String {
    let mut text = block("Input", &failure.input);
    if failure.is_expected_known {
        text += &block("Expected", &failure.expected);
    }
    text += &block("Actual", &failure.actual);
    if let Some(difference) = &failure.difference {
        text += &format!("{difference}\n");
    }
    if let Some(ending) = &failure.ending {
        text += &format!("The program {ending}.\n");
        let lines: Vec<_> = failure.stderr.trim().lines().collect();
        // Python ends with the error, and Java and Node.js begin with it.
        let ends = match lines.len() {
            0 => return text,
            1..=16 => lines,
            length => [&lines[..8], &["…"], &lines[length - 8..]].concat(),
        };
        text += &block("Its standard error", &ends.join("\n"));
    }
    text
}

/// Room for a 100 × 100 map with spaces.
fn block(title: &str, text: &str) -> String {
    let is_huge = text.len() > 25_000;
    let (shown, is_clipped) = if is_huge { clipped(text, 12, 96) } else { clipped(text, 110, 220) };
    let mut block = format!("{title}:{}\n", if shown.is_empty() { " nothing" } else { "" });
    block.extend(shown.lines().flat_map(|line| ["    ", line, "\n"]));
    if is_clipped {
        block += "    (cut short; --json has more, and always the whole input)\n";
    }
    block
}

fn resemblance(logged: &LoggedProblem, name: &str) -> String {
    let attempts = logged.problem.code.attempts();
    let (cause, link) = match attempts.iter().find(|it| it.name == name) {
        Some(attempt) => (attempt.cause, Place::of_crate(&logged.problem.package).chapter_link()),
        None => {
            let cause = logged.record(name).and_then(|record| record.info.cause.as_deref());
            (cause.unwrap_or("You recorded it."), logged.place.record_link(name))
        }
    };
    format!("It answers like the attempt `{name}`:\n    {cause}\n    Read {}\n", page_at(&link))
}
