//! The report of `run`. What the program printed comes first, so that a long output cannot push the
//! conclusion off the screen.

use std::io::IsTerminal;

use studylog_base::function::json::spaced;
use studylog_base::{Site, Verdict};
use studylog_judge::{Observed, Report};
use studylog_plan::Plan;
use studylog_runner::Source;

use super::block::{block, fits, whole_block};
use super::styled::{style_of, Styled, UNSURE};
use super::{difference, parts};
use crate::wording::{self, Sources};

pub fn one_run(
    report: &Report,
    plan: &Plan,
    observed: Option<&Observed>,
    source: &Source,
) -> String {
    let mut page = Styled::default();
    match observed {
        Some(observed) => {
            add_texts(&mut page, observed, plan, Sources::of(report, plan));
            page.new_paragraph();
            add_conclusion(&mut page, observed, report);
        }
        None => {
            page.add_in(style_of(report.verdict), &parts::in_words(Verdict::CompileError));
            page.add(".\n");
            parts::add_compiler_output(&mut page, report);
        }
    }
    for finding in &report.findings {
        parts::add_finding(&mut page, finding, report, source);
    }
    wording::notes(report, plan).iter().for_each(|note| page.add_paragraph(note));
    if plan.id.site() != Site::Boj {
        page.add_paragraph(&format!("Rules from {}.", wording::rules(&plan.id)));
    }
    page.finish()
}

fn add_texts(page: &mut Styled, observed: &Observed, plan: &Plan, sources: Sources) {
    let is_function = plan.function.is_some();
    let as_shown = |answer: &str| if is_function { spaced(answer) } else { answer.to_owned() };
    let mut texts = Vec::new();
    if !observed.debug_output.is_empty() {
        texts.push(("Debug output".to_owned(), observed.debug_output.clone()));
    }
    let title = if is_function { "Returned" } else { "Output" };
    texts.push((title.to_owned(), as_shown(&observed.output)));
    if !observed.stderr.is_empty() {
        texts.push(("Standard error".to_owned(), observed.stderr.clone()));
    }
    if let Some(expected) = &observed.case.expected {
        let from = match (observed.case.answered_by, &sources.answers) {
            (Some(_), Some(reference)) => reference,
            _ => "the case that has this input",
        };
        texts.push((format!("The right answer, from {from}"), as_shown(expected)));
    }

    let is_on_screen = std::io::stdout().is_terminal();
    for (title, text) in &texts {
        if is_on_screen && !fits(text) {
            block(page, title, text);
            page.add("To see all of it, send this report to a file or a pipe.\n");
        } else {
            whole_block(page, title, text);
        }
    }
    if let (Some(found), Some(expected)) = (&observed.difference, &observed.case.expected) {
        difference::add(page, found, [expected, &observed.output]);
    }
}

fn add_conclusion(page: &mut Styled, observed: &Observed, report: &Report) {
    if let Some(rule) = &observed.objection {
        page.add_in(UNSURE, "The input is illegal, so there is no right answer and no verdict:");
        page.add(&format!("\n    {}\n", rule.replace('\n', "\n    ")));
    } else {
        let conclusion = match report.verdict {
            Verdict::Accepted => "The answer is right on this input.".to_owned(),
            Verdict::Unchecked if observed.case.expected.is_some() => {
                "We cannot tell whether it passes on this input.".to_owned()
            }
            Verdict::Unchecked => "There is no right answer to compare with.".to_owned(),
            verdict => format!("{} on this input.", parts::in_words(verdict)),
        };
        page.add_in(style_of(report.verdict), &conclusion);
        page.add("\n");
    }
    if let Some(ending) = &observed.ending {
        page.add(&format!("The program {ending}.\n"));
    }
    page.add(&format!("It took {}.\n", parts::usage(report)));
}
