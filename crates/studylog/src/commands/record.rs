use std::path::PathBuf;

use anyhow::{ensure, Result};
use studylog_judge::{Report, Source};
use studylog_problem::internal::{decode, same_answer, Record, RecordInfo, FORMAT};
use studylog_problem::Verdict;

use super::judge::Options;
use super::Reply;
use crate::change::{ensure_absent, Change};
use crate::checkout::{slug, with_line_after, Checkout, SUMMARY};
use crate::escape::{clipped, code_block};
use crate::log::{names_in, Log};
use crate::render;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's number
    problem: String,
    /// Your program: .c, .cpp, .rs, .py, .java or .js
    source: PathBuf,
    /// What to call it, such as `off-by-one`
    #[arg(long, value_name = "SLUG", value_parser = slug)]
    name: String,
    #[command(flatten)]
    options: Options,
}

/// The record's files, escaped for the book. A page cannot include them raw and stay safe.
const SHOWN: &str = "shown.html";

pub fn run(Arguments { problem, source, name, options }: Arguments) -> Result<Reply> {
    let checkout = Checkout::needed_by("record")?;
    let problem = Log::open()?.problem(&problem)?;
    let folder = format!("crates/{}/data/{}/{name}", problem.package, Record::FOLDER);
    let (page, number) = (problem.record_page(&name), problem.number());
    let page_path = format!("book/src/{page}");
    // Before the judging, so that nobody waits for a refusal.
    let is_taken = names_in(&problem).contains(&name) || ["plain", "fast"].contains(&name.as_str());
    ensure!(
        !is_taken,
        "the name `{name}` is taken in problem {number}, and nothing is ever overwritten"
    );
    ensure_absent(&checkout.root, &folder)?;
    ensure_absent(&checkout.root, &page_path)?;

    let source = Source::read(&source)?.on_its_own();
    let report = options.judge(&source, Some(&problem))?;
    let file = format!("program.{}", source.language.extension());
    let limits = options.limits.for_problem(Some(&problem))?;
    let info = RecordInfo { format: FORMAT, verdict: report.verdict, source: file.clone(), limits };
    let mut texts = vec![(Record::INFO, toml::to_string(&info)?), (SHOWN, shown(&source, &report))];
    texts.extend(report.compiler_output.clone().map(|said| (Record::ACTUAL, said)));
    if let Some(failure) = &report.counterexample {
        let ours = problem.answer(&failure.input).unwrap_or_else(|_| failure.expected.clone());
        ensure!(
            same_answer(&ours, &failure.expected),
            "nothing was recorded: on {}, the log's solution disagrees with the expected output",
            failure.case
        );
        texts.push((Record::INPUT, failure.input.clone()));
        texts.push((Record::EXPECTED, format!("{}\n", failure.expected)));
        texts.push((Record::ACTUAL, format!("{}\n", failure.actual)));
    }
    let mut files: Vec<_> = texts.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    files.push((&file, &source.bytes));

    let mut change = Change::begin(&checkout)?;
    change.add_folder(&folder, &files)?;
    let text = include_str!("../../templates/record.txt")
        .replace("$NAME", &name)
        .replace("$SHOWN", &format!("{folder}/{SHOWN}"));
    change.add_file(
        &page_path,
        &text.replace("$NUMBER", &number.to_string()).replace("$CHAPTER", &problem.chapter()),
    )?;
    change.edit(SUMMARY, |summary| {
        let (chapter, pages) = (
            format!("]({})", problem.chapter()),
            format!("]({}", page.trim_end_matches(&format!("{name}.md"))),
        );
        let is_ours = |line: &str| line.contains(&chapter) || line.contains(&pages);
        with_line_after(summary, is_ours, &format!("  - [{name} ({})]({page})", report.verdict))
    })?;
    change.commit()?;

    let has_failed = report.verdict != Verdict::Accepted;
    let kind = if has_failed { "an attempt" } else { "a solution" };
    let report = render::report(&report, &source, Some(&problem));
    let text = format!("{report}\nKept as {kind} in {folder}\nWrite your notes in {page_path}\n");
    Ok(Reply { text, has_failed })
}

fn shown(source: &Source, report: &Report) -> String {
    let part = |title: &str, text: &str| {
        let (text, is_clipped) = clipped(text, 110, 220);
        let more = if is_clipped { " (the start; the record's folder has the rest)" } else { "" };
        format!("\n<p>{title}{more}:</p>\n\n{}", code_block("text", &text))
    };
    let mut page = format!(
        "<p>Verdict: <strong>{}</strong>, {}.</p>\n\n",
        report.verdict,
        report.verdict.meaning()
    );
    page += &code_block(source.language.extension(), &decode(&source.bytes));
    page.extend(report.compiler_output.iter().map(|said| part("The compiler said", said)));
    if let Some(failure) = &report.counterexample {
        page += &part("It fails on this input", &failure.input);
        page += &part("Expected", &failure.expected);
        page += &part("Actual", &failure.actual);
        page.extend(failure.ending.iter().map(|ending| part("The program", ending)));
    }
    for finding in &report.findings {
        page += &part(&format!("Undefined behaviour on line {}", finding.line), &finding.message);
    }
    page
}
