//! `list`: the problems, with their solutions and attempts. A broken file is reported, and the rest
//! is still listed.

use anyhow::{Context, Result};
use studylog_base::ProblemId;
use studylog_base::Verdict;
use studylog_notebook::dates::{self, Day};
use studylog_notebook::names::folded;
use studylog_notebook::site_verdict::verdict_in;
use studylog_notebook::{Log, LoggedProblem};

use crate::listing::{ListedProblem, ListedProgram};
use crate::output::{tell, tell_notes, Reply};
use crate::problems::{self, without_attempts};

#[derive(clap::Args)]
pub struct Arguments {
    /// Only this problem
    problem: Option<String>,
    #[command(flatten)]
    filter: Filter,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args, Default, PartialEq)]
struct Filter {
    /// Only records with this tag; with several, those that have them all
    #[arg(long = "tag", value_name = "TAG", value_delimiter = ',')]
    tags: Vec<String>,
    /// Only programs with this verdict, ours or the real judge's
    #[arg(long, value_parser = verdict_name)]
    verdict: Option<String>,
    /// Only records from this day on, such as 2026-03-15 or 2026-03
    #[arg(long, value_name = "DATE", value_parser = dates::parse_start)]
    since: Option<Day>,
}

fn verdict_name(text: &str) -> Result<String> {
    let unchecked = Verdict::Unchecked.to_string();
    if text.eq_ignore_ascii_case(&unchecked) {
        return Ok(unchecked);
    }
    Ok(verdict_in(text)?.to_string())
}

impl Filter {
    fn allows(&self, program: &ListedProgram) -> bool {
        let has_verdict = |wanted: &String| {
            program.verdict == *wanted || program.theirs.is_some_and(|it| it.to_string() == *wanted)
        };
        self.tags.iter().all(|tag| program.tags.contains(&folded(tag)))
            && self.verdict.iter().all(has_verdict)
            && program.date >= self.since.map(|day| day.to_string())
    }
}

pub fn run(Arguments { problem, filter, json }: Arguments) -> Result<Reply> {
    let log = problems::log()?;
    let is_whole = filter == Filter::default();
    // An own log is about the learner's programs, so ours are shown only when asked for.
    let shows_rust = !log.is_own() || problem.is_some();
    let mut listed = Vec::new();
    let mut has_trouble = false;
    for logged in wanted(&log, problem.as_deref())? {
        let Ok(logged) = logged.inspect_err(|error| tell(&format!("error: {error:#}"))) else {
            has_trouble = true;
            continue;
        };
        tell_notes(logged.troubles());
        // A description in another encoding is not broken: it only needs --encoding to be judged on.
        has_trouble |= !logged.left_out.is_empty();
        tell_notes(logged.strays());
        problems::tell_if_stale(&logged);

        let mut problem = ListedProblem::of(&logged);
        problem.programs.retain(|it| filter.allows(it) && (shows_rust || it.is_recorded));
        if is_whole || !problem.programs.is_empty() {
            listed.push(problem);
        }
    }
    if json {
        return Ok(
            Reply::from(serde_json::to_string_pretty(&listed)? + "\n").troubled_if(has_trouble)
        );
    }

    let mut parts: Vec<_> = listed.iter().map(|problem| problem.text(is_whole)).collect();
    if !is_whole && parts.is_empty() {
        tell("Nothing matches.");
    }
    if is_whole && !shows_rust {
        let numbers: Vec<_> = log.built_in_numbers().iter().map(u32::to_string).collect();
        parts.push(format!(
            "With a chapter in studylog's book: {}. `list NUMBER` shows one.\n",
            numbers.join(", ")
        ));
    }
    let has_rust = listed.iter().flat_map(|it| &it.programs).any(|program| !program.is_recorded);
    let hint = if has_rust { without_attempts("\n") } else { String::new() };
    Ok(Reply::shown(&(parts.join("\n") + &hint)).troubled_if(has_trouble))
}

/// Each is opened only when it is reached, so that they are not all in memory at once.
fn wanted<'a>(
    log: &'a Log,
    problem: Option<&str>,
) -> Result<Box<dyn Iterator<Item = Result<LoggedProblem>> + 'a>> {
    if let Some(id) = problem.map(ProblemId::new) {
        let logged = log.glance(&id)?.with_context(|| problems::not_in(log, &id))?;
        return Ok(Box::new([Ok(logged)].into_iter()));
    }
    let contents = log.contents_with_chapters();
    tell_notes(contents.strays);
    Ok(Box::new(contents.problems.into_iter().map(|(id, place)| log.glance_at(&id, place))))
}
