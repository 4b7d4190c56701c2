//! `export`: prints a solution as one file to submit.

use anyhow::{bail, ensure, Context, Result};
use studylog_notebook::escape::terminal;
use studylog_notebook::{LoggedProblem, Standing, NOT_PROVED};
use studylog_problem::SolutionInfo;

use crate::output::{tell_notes, Reply};
use crate::problems::{self, chosen};
use crate::replay::Replay;

#[derive(clap::Args)]
pub struct Arguments {
    /// A BOJ number, or SITE:ID for a problem of your log
    problem: String,
    /// A solution [default: fast, or else the newest that passes every stored case]
    #[arg(long, value_name = "NAME")]
    with: Option<String>,
}

pub fn run(Arguments { problem, with }: Arguments) -> Result<Reply> {
    let log = problems::log()?;
    let mut logged = problems::open(&log, &problem, None)?;
    let is_named = with.is_some();
    let name = chosen(&log, &mut logged, with, None)?;
    if let Some(solution) = logged.rust_programs().solutions.iter().find(|it| it.name == name) {
        return Ok(submission(&logged, solution)?.into());
    }
    if is_named {
        tell_notes(Replay::new(&log, &mut logged, None).check(&name)?);
    }

    let is_failed = || format!("`{name}` is a failed attempt; only solutions can be exported");
    let record = logged.record(&name).with_context(is_failed)?;
    let folder = logged.place.record_folder(&name);
    match (logged.standing(record), logged.refutation(record)) {
        (Standing::Solution { is_trusted: true, .. }, _) => {}
        (Standing::Solution { .. }, _) => {
            tell_notes([format!("`{name}` is not proved: it {NOT_PROVED}.")])
        }
        (Standing::Refuted(_), Some((case, _))) => {
            bail!("`{name}` is refuted by the case `{}`. Its source is in {folder}", case.name)
        }
        (Standing::Unchecked, _) => {
            bail!("`{name}` is not known to be a solution. Its source is in {folder}")
        }
        _ => bail!("{}. Its source is in {folder}", is_failed()),
    }
    if record.info.source.contains('/') {
        tell_notes([format!("`{name}` may need the other files in {folder}/files.")]);
    }
    Ok(record.source.clone().into())
}

/// A solution from the problem's crate, under a comment that says what it solves.
fn submission(logged: &LoggedProblem, solution: &SolutionInfo) -> Result<String> {
    let name = solution.name;
    let entry = logged.rust_programs().entry;
    let own_prefix = format!("{}::", entry.package().replace('-', "_"));
    let from_root = |path: &str| path.replace(&own_prefix, "").replace("alloc::string::", "");
    let (function, input) = (from_root(solution.function), from_root(solution.input));
    ensure!(
        !function.contains('{'),
        "`{name}` is a closure; only a named function can be exported"
    );

    let code = crate::export::one_file(&entry.sources(), &function, &input)
        .with_context(|| format!("`{name}` cannot be exported"))?;
    let (number, title, link) = (&logged.id, logged.about.full_title(), &logged.about.link);
    let about = terminal(&format!("{number} {title}: the `{name}` solution.\n{link}"));
    let header: String = about.lines().flat_map(|line| ["// ", line, "\n"]).collect();
    Ok(format!("{header}\n{code}"))
}
