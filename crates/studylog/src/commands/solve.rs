//! `solve`: prints what a solution, an attempt or a recorded program gives for one input.

use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Error, Result};
use studylog_base::answer::tidy;
use studylog_base::function::json;
use studylog_base::text::Encoding;
use studylog_base::{ProblemId, Verdict};
use studylog_notebook::{LoggedProblem, Record};
use studylog_plan::{source_of, OnShelf};
use studylog_problem::Outcome;
use studylog_runner::{build, BuildMode, Pool};

use crate::input::read_file_or_stdin;
use crate::options::TextOptions;
use crate::output::{tell, Reply};
use crate::problems::{self, chosen};

#[derive(clap::Args)]
pub struct Arguments {
    /// A BOJ number, or SITE:ID for a problem of your log
    problem: String,
    /// The input; without it, standard input is read
    file: Option<PathBuf>,
    /// A solution or an attempt [default: fast, the shelf's, or else the newest that passes every stored case]
    #[arg(long, value_name = "NAME")]
    with: Option<String>,
    #[command(flatten)]
    text: TextOptions,
}

enum Solved {
    Printed(Vec<u8>),
    /// With words that complete the sentence "It …".
    Failed(Verdict, String),
}

pub fn run(Arguments { problem, file, with, text }: Arguments) -> Result<Reply> {
    let log = problems::log()?;
    let id = ProblemId::new(&problem);
    let logged = problems::open_if_logged(&log, &id, text.encoding)?;
    let read = || read_file_or_stdin(file.as_deref().unwrap_or(Path::new("-")), text.encoding);

    let has_own_choice = with.is_some() || logged.as_ref().is_some_and(|it| it.has_rust_solution());
    let mut given = None;
    if let (Some(entry), false) = (studylog_shelf::entry_for(&id), has_own_choice) {
        let (place, input) = read()?;
        // A recorded solution may be written for more inputs than the shelf allows.
        let has_recorded_solution = logged.as_ref().is_some_and(|it| !it.solutions().is_empty());
        match OnShelf::new(entry)?.solve(&input) {
            Ok(answer) => return Ok(format!("{}\n", tidy(&answer)).into()),
            Err(_) if has_recorded_solution => given = Some((place, input)),
            Err(rule) => bail!("{place}: {rule}"),
        }
    }

    let mut logged = logged.with_context(|| problems::not_in(&log, &id))?;
    let name = chosen(&log, &mut logged, with, text.encoding)?;
    let (place, input) = given.map_or_else(read, Ok)?;
    let input = match logged.function() {
        Some(_) => json::canonical(&input).context(place.clone())?,
        None => logged.code().canonical(&input).context(place.clone())?,
    };
    let solved = match logged.record(&name) {
        Some(record) => run_record(&logged, record, &input, text.encoding)?,
        None => run_in_rust(&logged, &name, input).context(place)?,
    };
    Ok(match solved {
        Solved::Printed(output) => match str::from_utf8(&output) {
            Ok(answer) => format!("{}\n", tidy(answer)).into(),
            Err(_) => output.into(),
        },
        Solved::Failed(verdict, description) => {
            tell(&format!("{verdict}: `{name}` {description}"));
            Reply::from(Vec::new()).failing_if(true)
        }
    })
}

fn run_in_rust(logged: &LoggedProblem, name: &str, mut input: String) -> Result<Solved> {
    let in_rust = logged.rust_programs();
    // The shelf's crates take every input for legal.
    if let (true, Some(entry)) = (in_rust.is_the_shelfs, studylog_shelf::entry_for(&logged.id)) {
        input = OnShelf::new(entry)?.validate(&input).map_err(Error::msg)?;
    }
    Ok(match in_rust.entry.code().run(name, &input)? {
        Outcome::Answer(answer) => Solved::Printed(answer.into()),
        failure => Solved::Failed(failure.verdict(""), format!("gave {failure}")),
    })
}

fn run_record(
    logged: &LoggedProblem,
    record: &Record,
    input: &str,
    saved_as: Option<Encoding>,
) -> Result<Solved> {
    let mut source = source_of(logged, record)?;
    let site = logged.id.site();
    let limits = logged.limits_of(record).allowance(site, source.language);
    source.encoding = source.encoding.or(saved_as);
    let pool = Pool::start()?;
    let mut runner = pool.alone();
    let program = match build(&mut runner, &source, site, BuildMode::AsJudged, limits)? {
        Ok(program) => program,
        Err(error) => {
            let description = format!("does not compile:\n{}", error.output);
            return Ok(Solved::Failed(Verdict::CompileError, description));
        }
    };
    // On its witness, a program that got OLE is held to the same output limit again.
    let mut measure = None;
    if let (Some(Verdict::OutputLimit), Some(witness)) =
        (record.info.verdict, logged.witness_of(record))
    {
        let witness = witness.read()?;
        if witness.input == input {
            measure = witness.expected;
        }
    }
    let run = program.run(&mut runner, input, measure.as_deref())?;
    Ok(match run.fault {
        Some(fault) => Solved::Failed(fault.verdict, fault.description),
        None => Solved::Printed(run.stdout),
    })
}
