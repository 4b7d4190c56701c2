//! A judge's report, for people: the verdict, the input that shows it, and then the causes.

use studylog_base::{Case, FindingKind, Site, Verdict};
use studylog_judge::{Counterexample, Report};
use studylog_notebook::place::{page_at, Place};
use studylog_notebook::LoggedProblem;
use studylog_plan::Plan;
use studylog_runner::Source;

use super::block::{block, fits, glimpse};
use super::styled::{style_of, Styled};
use super::{call, difference, parts};
use crate::problems::without_attempts;
use crate::rerun::Rerun;
use crate::wording::{self, Sources};

pub fn report(
    report: &Report,
    plan: &Plan,
    source: &Source,
    logged: Option<&LoggedProblem>,
    rerun: &Rerun,
) -> String {
    let mut page = Styled::default();
    add_headline(&mut page, report);
    parts::add_compiler_output(&mut page, report);
    if let Some(failure) = &report.counterexample {
        page.new_paragraph();
        match &plan.function {
            Some(function) => call::add_failure(&mut page, function, failure),
            None => add_input_and_answers(&mut page, failure),
        }
        add_other_output(&mut page, failure);
        add_advice_if_cut(&mut page, plan, &failure.case.input, rerun);
    }
    for finding in &report.findings {
        parts::add_finding(&mut page, finding, report, source);
        // A finding of any other kind is always about the failing input.
        let (FindingKind::Undefined, Some(input)) = (finding.kind, &finding.input) else {
            continue;
        };
        if report.counterexample.as_ref().is_some_and(|failure| failure.case.input == *input) {
            page.add("The failing input shows it.\n");
        } else {
            block(&mut page, "An input that shows it", &as_shown(plan, input));
            add_advice_if_cut(&mut page, plan, input, rerun);
        }
    }

    let mut paragraphs = wording::notes(report, plan);
    paragraphs.extend(sources(report, plan));
    if let Some(logged) = logged {
        paragraphs
            .extend(report.resembles.iter().map(|name| resemblance(logged, report.verdict, name)));
        if report.counterexample.is_some() && !logged.rust_programs().solutions.is_empty() {
            paragraphs.push(without_attempts(""));
        }
    }
    paragraphs.iter().for_each(|paragraph| page.add_paragraph(paragraph));
    page.finish()
}

/// What a learner at a terminal sees while the rest of the report is worked out.
pub fn first_failure(verdict: Verdict, case: &Case, plan: &Plan) -> String {
    let mut page = Styled::default();
    page.add_in(style_of(verdict), &parts::in_words(verdict));
    page.add(&format!(" on the case `{}`, with this input:\n", case.name));
    glimpse(&mut page, &as_shown(plan, &case.input));
    page.add(
        "Looking for a smaller input and for the cause. Ctrl-C keeps what has been found.\n\n",
    );
    page.finish()
}

fn add_headline(page: &mut Styled, report: &Report) {
    let Report { verdict, cases_run, cases_compared, .. } = *report;
    page.add_in(style_of(verdict), &parts::in_words(verdict));
    if let Some(caveat) = report.caveat {
        page.add(&format!(", but {}", wording::caveat(caveat)));
    }
    if let Some(failure) = &report.counterexample {
        return page
            .add(&format!(" on the case `{}`. Cases run: {cases_run}.\n", failure.case.name));
    }
    if verdict.is_failure() {
        return page.add(".\n");
    }
    page.add(&format!(". Cases run: {cases_run}.\n"));
    if cases_compared < cases_run {
        let only_run = cases_run - cases_compared;
        page.add(&format!(
            "Compared with a right answer: {cases_compared}. Only run: {only_run}.\n"
        ));
    }
    if verdict == Verdict::Accepted {
        page.add("That means it passed our tests; the real judge's are not public.\n");
    }
    page.add(&format!("At most {}.\n", parts::usage(report)));
}

fn sources(report: &Report, plan: &Plan) -> Option<String> {
    if report.cases_run == 0 {
        return None;
    }
    let Sources { cases, answers, checker, rules } = Sources::of(report, plan);
    let cases = if cases.is_empty() { "an earlier run".to_owned() } else { cases.join(", and ") };
    let mut text = format!("Cases from {cases}.\n");
    text.extend(answers.map(|answers| format!("Answers from {answers}.\n")));
    text.extend(checker.map(|checker| format!("Outputs checked by {checker}.\n")));
    // A bare number is BOJ's, and nobody would wonder whose rules it has.
    if plan.id.site() != Site::Boj {
        text += &format!("Rules from {rules}.\n");
    }
    Some(text)
}

fn as_shown(plan: &Plan, input: &str) -> String {
    plan.function.as_ref().map_or_else(|| input.to_owned(), |function| function.call(input))
}

fn add_advice_if_cut(page: &mut Styled, plan: &Plan, input: &str, rerun: &Rerun) {
    if !fits(&as_shown(plan, input)) {
        page.add_paragraph(&rerun.advice_for(input));
    }
}

fn add_input_and_answers(page: &mut Styled, failure: &Counterexample) {
    block(page, "Input", &failure.case.input);
    let expected = failure.case.expected.as_deref().unwrap_or_default();
    let actual = &failure.actual;
    // The start of two long answers says little, if it is known where they part.
    if failure.difference.is_none() || (fits(expected) && fits(actual)) {
        if failure.case.expected.is_some() {
            block(page, "Expected", expected);
        }
        block(page, "Actual", actual);
    }
    if let Some(found) = &failure.difference {
        difference::add(page, found, [expected, actual]);
    }
}

fn add_other_output(page: &mut Styled, failure: &Counterexample) {
    if let Some(ending) = &failure.ending {
        page.add(&format!("The program {ending}.\n"));
    }
    add_both_ends(page, "Its standard error", &failure.stderr);
    add_both_ends(page, "Its debug output", &failure.debug_output);
}

/// Python ends with the error, and Java and Node.js begin with it.
fn add_both_ends(page: &mut Styled, title: &str, text: &str) {
    let lines: Vec<_> = text.trim().lines().collect();
    let ends = match lines.len() {
        0 => return,
        1..=16 => lines,
        length => [&lines[..8], &["…"], &lines[length - 8..]].concat(),
    };
    block(page, title, &ends.join("\n"));
}

fn resemblance(logged: &LoggedProblem, verdict: Verdict, name: &str) -> String {
    let in_rust = logged.rust_programs();
    let (cause, link) = match in_rust.attempts.iter().find(|it| it.name == name) {
        Some(attempt) => (attempt.cause, Place::of_crate(in_rust.entry.package()).chapter_link()),
        None => {
            let cause = logged.record(name).and_then(|record| record.info.cause.as_deref());
            (cause.unwrap_or("You recorded it."), logged.place.record_link(name))
        }
    };
    let likeness = match verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit => format!(
            "It breaks a limit where the attempt `{name}` does, and finishes where that does.\n\
             The cause may be the same"
        ),
        _ => format!("It answers like the attempt `{name}`"),
    };
    format!("{likeness}:\n    {cause}\n    Read {}\n", page_at(&link))
}
