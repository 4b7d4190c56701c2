//! `record`: judges a program, and keeps it in the log whatever its verdict.

use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};
use studylog_base::text::read_file;
use studylog_base::{Bundle, Language, ProblemId, Verdict};
use studylog_judge::{judge, Doubt, Finding, Remark, Report};
use studylog_notebook::dates::{self, Datetime};
use studylog_notebook::edits::new_record::{self, Judged, NewRecord};
use studylog_notebook::edits::preview;
use studylog_notebook::escape::terminal;
use studylog_notebook::place::page_at;
use studylog_notebook::site_verdict::site_verdict_text;
use studylog_notebook::{names, Log, LoggedProblem, RecordedFinding, Standing, NOT_PROVED};
use studylog_plan::Plan;
use studylog_runner::{bundle, Pool, Source};
use tempfile::TempDir;

use crate::options::{AboutOptions, JudgeOptions};
use crate::output::{tell_notes, Reply};
use crate::replay::{failed_run, Replay};
use crate::rerun::Rerun;
use crate::{problems, render, wording};

/// How Python and Node.js say that a file is missing.
const MISSING_MODULE: [&str; 3] = ["ModuleNotFoundError", "ImportError", "Cannot find module"];
const NO_CASE: &str = "has no case yet. `studylog sample` adds one, and --input describes them all";
const ADVICE: &str = "--verdict keeps what the real judge said.";

#[derive(clap::Args)]
pub struct Arguments {
    /// A BOJ number, or SITE:ID such as cf:4A. The log adds it if need be
    problem: String,
    /// Your program: .c, .cpp, .rs, .py, .java or .js. With --verdict, any other is kept unjudged
    source: PathBuf,
    /// What to call it, such as `off-by-one` [default: attempt-N or solution-N]
    #[arg(long, value_parser = names::record_name)]
    name: Option<String>,
    /// The kind of mistake or of problem, such as bfs or overflow. Give it as often as you like
    #[arg(long = "tag", value_name = "TAG", value_delimiter = ',', value_parser = names::tag)]
    tags: Vec<String>,
    /// What was wrong, in one line
    #[arg(long, value_name = "TEXT", value_parser = names::remark)]
    cause: Option<String>,
    /// What the real judge said, such as AC, "WA at 58%" or "시간 초과"
    #[arg(long, value_parser = site_verdict_text)]
    verdict: Option<String>,
    /// When you wrote it, such as 2026-03-15 [default: now]
    #[arg(long, value_parser = dates::parse_typed)]
    date: Option<Datetime>,
    #[command(flatten)]
    about: AboutOptions,
    #[command(flatten)]
    options: JudgeOptions,
}

pub fn run(arguments: Arguments) -> Result<Reply> {
    let Arguments { problem, source: path, name, tags, cause, verdict, date, about, options } =
        arguments;
    let log = problems::log()?;
    let id = ProblemId::new(&problem);
    let typed = options.typed(&log.settings);
    let place = {
        let as_it_will_be = preview(&log, &id, typed.encoding)?;
        name.iter().try_for_each(|name| new_record::ensure_free(&log, &as_it_will_be, name))?;
        as_it_will_be.place
    };
    let logged = problems::open_if_logged(&log, &id, typed.encoding)?;
    let plan = problems::plan(&log, &id, &typed, logged.as_ref())?;

    let is_our_language =
        options.language(&path, &log.settings).is_some() || Language::of(&path).is_ok();
    let mut source = None;
    if is_our_language || verdict.is_none() {
        source = Some(options.read_source(&path, &log.settings)?);
    }
    let files = source.as_ref().map_or_else(|| lone_file(&path), bundle)?;
    let (report, mut text) = match (&source, id.ensure_can_be_judged()) {
        (_, Err(reason)) => (None, format!("Not judged: {reason}.\n")),
        (None, _) => (None, "Not judged: studylog does not know its language.\n".to_owned()),
        _ if !plan.has_cases() => {
            (None, terminal(&format!("Not judged: problem {id} {NO_CASE}.\n")))
        }
        (Some(source), _) => {
            let report = judge_copy(&plan, source, &files)?;
            let rerun = Rerun { problem: &problem, source: &path };
            let text = render::report(&report, &plan, source, logged.as_ref(), &rerun);
            (Some(report), text)
        }
    };

    let new = NewRecord {
        name,
        bundle: &files,
        language: source.map(|source| source.language),
        encoding: typed.encoding,
        date: date.map_or_else(dates::now, Ok)?,
        tags,
        cause,
        site_verdict: verdict,
        judged: report.as_ref().map(|report| to_keep(report, &plan, logged.as_ref())),
    };
    // A crate's limits are built into the program. There the typed ones hold for this record alone.
    let limits = if place.package.is_some() { None } else { Some(plan.stated_limits()) };
    let mut saved = new_record::save(&log, &id, &about.changes(limits), plan.aids()?, &new)?;
    tell_notes(saved.notes);
    tell_notes(Replay::new(&log, &mut saved.logged, typed.encoding).check_all()?);
    text += &terminal(&what_was_kept(&log, &saved.logged, &saved.name)?);
    Ok(Reply::from(text).failing_if(report.is_some_and(|report| report.verdict.is_failure())))
}

fn lone_file(path: &Path) -> Result<Bundle> {
    let extension = path.extension().and_then(|it| it.to_str());
    let extension =
        extension.with_context(|| format!("{path:?} has no extension to tell its language by"))?;
    let bytes = read_file(path).with_context(|| format!("cannot read {path:?}"))?;
    Ok(Bundle::of_one_file(format!("program.{extension}"), bytes))
}

/// Judges just the files that will be kept.
fn judge_copy(plan: &Plan, source: &Source, files: &Bundle) -> Result<Report> {
    let pool = Pool::start()?;
    let folder = TempDir::new()?;
    let copy = Source { folder: Some(files.unpack(folder.path())?), ..source.clone() };
    let report = judge(&pool, &plan.task, &copy, None)?;

    // If a file that it needs was overlooked, the failure is the copy's and not the learner's.
    if may_lack_a_file(&report) && !may_lack_a_file(&judge(&pool, &plan.task, source, None)?) {
        bail!(
            "nothing was recorded: {} needs a file that could not be found to keep with it. Name \
             that file plainly in an include or an import, or put its code into the program",
            source.name
        );
    }
    // The log would keep the case too, and then hold every right solution to it.
    for remark in &report.remarks {
        if let Remark::NotBlamed { doubt, .. } | Remark::AnswerWithheld(doubt) = remark {
            if matches!(doubt, Doubt::Disputed { .. }) {
                bail!("nothing was recorded: {}", wording::doubt(doubt));
            }
        }
    }
    Ok(report)
}

fn may_lack_a_file(report: &Report) -> bool {
    let error_text = report.counterexample.as_ref().map_or("", |failure| &failure.stderr);
    report.verdict == Verdict::CompileError
        || MISSING_MODULE.iter().any(|it| error_text.contains(it))
}

fn to_keep<'a>(report: &Report, plan: &'a Plan, on: Option<&'a LoggedProblem>) -> Judged<'a> {
    let failure = report.counterexample.as_ref();
    let answered_by = failure.and_then(|failure| failure.case.answered_by);
    let answerer = answered_by.and_then(|it| plan.task.references[it].helper.source.as_ref());
    let finding = |Finding { line, message, input }: &Finding| {
        (RecordedFinding { line: *line, message: message.clone() }, input.clone())
    };
    Judged {
        verdict: report.verdict,
        limits: plan.task.limits.clone(),
        is_proof: report.is_proof(),
        compiler_output: report.compiler_output.clone(),
        witness: failure.map(|it| (it.case.clone(), failed_run(report.verdict, it))),
        answerer: answerer.map(|source| &source.bytes[..]),
        findings: report.findings.iter().map(finding).collect(),
        on,
    }
}

fn what_was_kept(log: &Log, logged: &LoggedProblem, name: &str) -> Result<String> {
    let record = logged.record(name).context("the record is gone")?;
    let (kind, remark) = match logged.standing(record) {
        Standing::Failed { is_ours: false, verdict } => {
            ("an attempt", format!("Its {verdict} is the real judge's word, and not ours.\n"))
        }
        Standing::Failed { .. } | Standing::Refuted(_) => ("an attempt", String::new()),
        Standing::Solution { is_trusted: true, .. } => ("a solution", String::new()),
        Standing::Solution { .. } => {
            ("a solution", format!("It is not proved: it {NOT_PROVED}. {ADVICE}\n"))
        }
        Standing::Unchecked if logged.is_stale => (
            "unchecked",
            "It was judged by a studylog older than the problem's Rust code.\n".to_owned(),
        ),
        Standing::Unchecked => ("unchecked", format!("{ADVICE}\n")),
    };
    // From elsewhere, a path that starts at the top of the log would lead nowhere.
    let top = log.path()?;
    let shown = |path: String| match std::env::current_dir().is_ok_and(|here| here == top) {
        true => path,
        false => top.join(path).display().to_string(),
    };
    Ok(format!(
        "\nKept as {kind} in {}\n{remark}Write your notes in {}\n",
        shown(logged.place.record_folder(name)),
        shown(page_at(&logged.place.record_link(name)))
    ))
}
