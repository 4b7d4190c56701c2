//! A judge's report, for people: the verdict, the input that shows it, and then the causes.

use studylog_base::Verdict;
use studylog_judge::{Counterexample, Report, Sources};
use studylog_notebook::place::{page_at, Place};
use studylog_notebook::LoggedProblem;
use studylog_runner::Source;

use super::block::{block, fits};
use super::styled::{style_of, Styled};
use super::{difference, parts};
use crate::problems::without_attempts;
use crate::rerun::Rerun;

pub fn report(
    report: &Report,
    source: &Source,
    logged: Option<&LoggedProblem>,
    rerun: &Rerun,
) -> String {
    let mut page = Styled::default();
    add_headline(&mut page, report);
    parts::add_compiler_output(&mut page, report);
    if let Some(failure) = &report.counterexample {
        page.new_paragraph();
        block(&mut page, "Input", &failure.input);
        add_outcome(&mut page, failure);
        add_advice_if_cut(&mut page, &failure.input, rerun);
    }
    for finding in &report.findings {
        parts::add_finding(&mut page, finding, report, source);
        match &report.counterexample {
            Some(failure) if failure.input == finding.input => {
                page.add("The failing input shows it.\n")
            }
            _ => {
                block(&mut page, "An input that shows it", &finding.input);
                add_advice_if_cut(&mut page, &finding.input, rerun);
            }
        }
    }

    let mut paragraphs = report.notes.clone();
    paragraphs.extend(sources(report));
    if let Some(logged) = logged {
        paragraphs.extend(report.resembles.iter().map(|name| resemblance(logged, name)));
        if report.counterexample.is_some() && logged.problem.reference().is_some() {
            paragraphs.push(without_attempts(""));
        }
    }
    paragraphs.iter().for_each(|paragraph| page.add_paragraph(paragraph));
    page.finish()
}

fn add_headline(page: &mut Styled, report: &Report) {
    let Report { verdict, cases_run, cases_compared, .. } = *report;
    let unchecked =
        format!("{}: nothing failed, but its answers could not be checked", Report::UNCHECKED);
    page.add_in(style_of(verdict), &verdict.map_or(unchecked, parts::in_words));
    if let Some(failure) = &report.counterexample {
        return page.add(&format!(" on the case `{}`. Cases run: {cases_run}.\n", failure.case));
    }
    if report.has_failed() {
        return page.add(".\n");
    }
    page.add(&format!(". Cases run: {cases_run}.\n"));
    if cases_compared < cases_run {
        let only_run = cases_run - cases_compared;
        page.add(&format!(
            "Compared with a right answer: {cases_compared}. Only run: {only_run}.\n"
        ));
    }
    if verdict == Some(Verdict::Accepted) {
        page.add("That means it passed our tests; the real judge's are not public.\n");
    }
    page.add(&format!("At most {}.\n", parts::usage(report)));
}

fn sources(report: &Report) -> Option<String> {
    let Sources { cases, answers } = &report.sources;
    let answers = answers.as_ref().map_or(String::new(), |from| format!("Answers from {from}.\n"));
    (report.cases_run > 0).then(|| format!("Cases from {}.\n{answers}", cases.join(", and ")))
}

fn add_advice_if_cut(page: &mut Styled, input: &str, rerun: &Rerun) {
    if !fits(input) {
        page.add_paragraph(&rerun.advice_for(input));
    }
}

fn add_outcome(page: &mut Styled, failure: &Counterexample) {
    let Counterexample { expected, actual, .. } = failure;
    // The start of two long answers says little, if it is known where they part.
    if failure.difference.is_none() || (fits(expected) && fits(actual)) {
        if failure.is_expected_known {
            block(page, "Expected", expected);
        }
        block(page, "Actual", actual);
    }
    if let Some(found) = &failure.difference {
        difference::add(page, found, [expected, actual]);
    }
    let Some(ending) = &failure.ending else { return };
    page.add(&format!("The program {ending}.\n"));
    let lines: Vec<_> = failure.stderr.trim().lines().collect();
    // Python ends with the error, and Java and Node.js begin with it.
    let ends = match lines.len() {
        0 => return,
        1..=16 => lines,
        length => [&lines[..8], &["…"], &lines[length - 8..]].concat(),
    };
    block(page, "Its standard error", &ends.join("\n"));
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
