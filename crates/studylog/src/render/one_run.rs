//! The report of `run`. What the program printed comes first, so that a long output cannot push the
//! conclusion off the screen.

use std::io::IsTerminal;

use studylog_base::Verdict;
use studylog_judge::{Observed, Report};
use studylog_runner::Source;

use super::block::{block, fits, whole_block};
use super::styled::{style_of, Styled, UNSURE};
use super::{difference, parts};

pub fn one_run(report: &Report, observed: Option<&Observed>, source: &Source) -> String {
    let mut page = Styled::default();
    match observed {
        Some(observed) => {
            add_texts(&mut page, observed, report);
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
    report.notes.iter().for_each(|note| page.add_paragraph(note));
    page.finish()
}

fn add_texts(page: &mut Styled, observed: &Observed, report: &Report) {
    let mut texts = vec![("Output".to_owned(), &observed.output)];
    if !observed.stderr.is_empty() {
        texts.push(("Standard error".to_owned(), &observed.stderr));
    }
    if let Some(expected) = &observed.expected {
        let answerer = report.sources.answers.as_deref().filter(|_| !observed.is_answer_given);
        let from = answerer.unwrap_or("the case that has this input");
        texts.push((format!("The right answer, from {from}"), expected));
    }

    let is_on_screen = std::io::stdout().is_terminal();
    for (title, text) in texts {
        if is_on_screen && !fits(text) {
            block(page, &title, text);
            page.add("To see all of it, send this report to a file or a pipe.\n");
        } else {
            whole_block(page, &title, text);
        }
    }
    if let Some((found, expected)) = observed.difference.as_ref().zip(observed.expected.as_ref()) {
        difference::add(page, found, [expected, &observed.output]);
    }
}

fn add_conclusion(page: &mut Styled, observed: &Observed, report: &Report) {
    if let Some(rule) = &observed.objection {
        page.add_in(UNSURE, "The input is illegal, so there is no right answer and no verdict:");
        page.add(&format!("\n    {}\n", rule.replace('\n', "\n    ")));
    } else {
        let conclusion = match report.verdict {
            Some(Verdict::Accepted) => "The answer is right on this input.".to_owned(),
            Some(verdict) => format!("{} on this input.", parts::in_words(verdict)),
            None if observed.expected.is_some() => "The answer could not be checked.".to_owned(),
            None => "There is no right answer to compare with.".to_owned(),
        };
        page.add_in(style_of(report.verdict), &conclusion);
        page.add("\n");
    }
    if let Some(ending) = &observed.ending {
        page.add(&format!("The program {ending}.\n"));
    }
    page.add(&format!("It took {}.\n", parts::usage(report)));
}
