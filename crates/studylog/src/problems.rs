//! From what the user typed to a problem of the log, to its plan, and to one of its solutions.

use anyhow::{bail, Context, Result};
use studylog_base::text::Encoding;
use studylog_base::ProblemId;
use studylog_notebook::{names, Log, LoggedProblem};
use studylog_plan::{Options, Plan};

use crate::output::{tell, tell_notes};
use crate::replay::Replay;

pub fn log() -> Result<Log> {
    let mut log = Log::open(|| studylog_catalog::entries().collect())?;
    tell_notes(log.notes.drain(..));
    Ok(log)
}

/// For a command that writes to the log.
pub fn log_to_change() -> Result<Log> {
    let log = log()?;
    tell_notes(log.prepare_to_change()?);
    Ok(log)
}

/// `None` if it is not in the log.
pub fn open_if_logged(
    log: &Log,
    id: &ProblemId,
    saved_as: Option<Encoding>,
) -> Result<Option<LoggedProblem>> {
    Ok(log.problem(id, saved_as)?.inspect(tell_troubles))
}

pub fn open(log: &Log, name: &str, saved_as: Option<Encoding>) -> Result<LoggedProblem> {
    let id = ProblemId::new(name);
    open_if_logged(log, &id, saved_as)?.with_context(|| not_in(log, &id))
}

/// Tries the problem's records on what it has just gained. Returns it as it is then, and sentences.
pub fn replayed(
    log: &Log,
    id: &ProblemId,
    typed: &Options,
) -> Result<(LoggedProblem, Vec<String>)> {
    let mut logged = log.problem(id, typed.encoding)?.with_context(|| not_in(log, id))?;
    let notes = Replay::new(log, &mut logged, typed.encoding).searching_as(typed).check_all()?;
    Ok((logged, notes))
}

pub fn not_in(log: &Log, id: &ProblemId) -> String {
    let known: Vec<_> = log.contents().problems.iter().map(|(id, _)| id.to_string()).collect();
    let known = match known.len() {
        0 => "none of its own yet".to_owned(),
        1..=20 => known.join(", "),
        count => format!("{count} others"),
    };
    format!("problem {:?} is not in the log, which has {known}", id.to_string())
}

/// What the command will go on without.
pub fn tell_troubles(logged: &LoggedProblem) {
    tell_notes(logged.left_out.iter().map(|trouble| format!("left out, {trouble}")));
    tell_if_stale(logged);
}

pub fn tell_if_stale(logged: &LoggedProblem) {
    if let (Some(package), true) = (&logged.place.package, logged.is_stale) {
        tell(&format!(
            "note: crates/{package}/src is newer than this program; `cargo studylog` builds it in"
        ));
    }
}

pub fn plan(
    log: &Log,
    id: &ProblemId,
    typed: &Options,
    logged: Option<&LoggedProblem>,
) -> Result<Plan> {
    // Whoever has put a collection in their settings, or recorded with it, has been told already.
    if let Some(collection) = &typed.collection {
        let usual =
            log.settings.collection.as_ref().and_then(|usual| dunce::canonicalize(usual).ok());
        if usual.is_none() || usual != dunce::canonicalize(collection).ok() {
            tell("note: a collection's programs are other people's, and they run with your rights");
        }
    }
    Plan::resolve(id, typed, &log.settings, logged)
}

pub fn ensure_known(plan: &Plan, logged: Option<&LoggedProblem>) -> Result<()> {
    if plan.has_cases() || logged.is_some() {
        return Ok(());
    }
    let unknown = format!("problem {:?} is not in the log or on the shelf", plan.id.to_string());
    let on_programmers = ProblemId::new(&format!("programmers:{}", plan.id));
    if plan.id.boj_number().is_some() && studylog_shelf::entry_for(&on_programmers).is_some() {
        bail!("{unknown}. A number alone is a problem of BOJ; did you mean {on_programmers}?");
    }
    let example = if plan.function.is_some() { "programmers:42861" } else { "1753" };
    bail!(
        "{unknown}. In a log, `studylog sample` takes the statement's examples. For more cases, \
         describe its input in a file and give that as --input; `studylog describe {example}` prints \
         an example. Or give --collection, --tests or --generator"
    )
}

/// The name that `--with` gives, or else the default solution's.
pub fn chosen(
    log: &Log,
    logged: &mut LoggedProblem,
    with: Option<String>,
    saved_as: Option<Encoding>,
) -> Result<String> {
    let Some(name) = with else { return default_solution(log, logged, saved_as) };
    let mut known = logged.names();
    let in_rust = logged.rust_programs();
    if in_rust.is_the_shelfs {
        known.extend(in_rust.solutions.iter().map(|solution| solution.name));
        known.extend(in_rust.attempts.iter().map(|attempt| attempt.name));
    }
    if let Some(name) = names::find(&name, &known) {
        return Ok(name.to_owned());
    }
    let known = if known.is_empty() { "nothing yet".to_owned() } else { known.join(", ") };
    bail!("problem {} has no {name:?}; it has {known}{}", logged.id, without_attempts("\n"))
}

/// A solution in the problem's own crate is the default, whatever has been recorded.
fn default_solution(
    log: &Log,
    logged: &mut LoggedProblem,
    saved_as: Option<Encoding>,
) -> Result<String> {
    if let Some(in_rust) = logged.rust_programs().default {
        return Ok(in_rust.name.to_owned());
    }
    tell_notes(Replay::new(log, logged, saved_as).settle_default()?);
    let Some(record) = logged.default_solution() else {
        bail!("problem {} is unsolved: it has no solution yet", logged.id);
    };
    Ok(record.name.clone())
}

/// A hint after `before`, in a build that holds no attempts.
pub fn without_attempts(before: &str) -> String {
    if cfg!(feature = "failed-attempts") {
        return String::new();
    }
    format!("{before}This build leaves out the logged attempts; `--features failed-attempts` adds them.\n")
}
