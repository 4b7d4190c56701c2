//! `sample`: adds an input and its answer to a problem.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Result};
use studylog_base::answer::tidy;
use studylog_base::{Case, ProblemId};
use studylog_judge::{dispute, Doubt, Task, Validity};
use studylog_notebook::edits::new_sample;
use studylog_plan::Options;
use studylog_runner::Pool;

use crate::input::{is_stdin, is_typed, read_file_or_stdin};
use crate::options::TextOptions;
use crate::output::{tell, Reply};
use crate::problems;

#[derive(clap::Args)]
pub struct Arguments {
    /// A BOJ number, or SITE:ID such as cf:4A. The log adds it if need be
    problem: String,
    /// The file with the input, or - to paste it
    #[arg(default_value = "-")]
    input: PathBuf,
    /// The file with its right answer, or - to paste it
    #[arg(default_value = "-")]
    answer: PathBuf,
    #[command(flatten)]
    text: TextOptions,
}

pub fn run(Arguments { problem, input, answer, text }: Arguments) -> Result<Reply> {
    let log = problems::log_to_change()?;
    let id = ProblemId::new(&problem);
    id.ensure_can_be_judged()?;
    let logged = problems::open_if_logged(&log, &id, text.encoding)?;
    let is_one_pipe = is_stdin(&input) && is_stdin(&answer) && !is_typed(&input);
    ensure!(
        !is_one_pipe,
        "give the files INPUT and ANSWER; only one of them can come through a pipe"
    );
    let read = |path: &Path, what: &str| {
        if is_typed(path) {
            tell(&format!("Paste {what}, and then press Ctrl-D on an empty line:"));
        }
        read_file_or_stdin(path, text.encoding)
    };
    let (name, input) = read(&input, "the input")?;
    let (_, expected) = read(&answer, "its answer")?;
    // This is far more often a slip than the truth, and it would fail every right program.
    ensure!(
        !expected.trim().is_empty(),
        "the answer is empty. If that is right, add NAME.in and an empty NAME.out to the \
         problem's `samples` folder, and run `studylog refresh`"
    );
    let sample = Case::new(name, input, Some(tidy(&expected)));

    let typed = Options::with_encoding(text.encoding);
    let plan = problems::plan(&log, &id, &typed, logged.as_ref())?;
    ensure_sound(&plan.task, &sample)?;
    let mut said = new_sample::save(&log, &id, sample, text.encoding)?;
    let (_, notes) = problems::replayed(&log, &id, &typed)?;
    said.extend(notes);
    Ok(Reply::shown(&(said.join("\n") + "\n")))
}

/// A sample with a slip in it would stop every later verdict, or make it a false one.
fn ensure_sound(task: &Task, sample: &Case) -> Result<()> {
    let pool = Pool::start()?;
    let runner = &mut pool.alone();
    let input = match task.inputs.validate(runner, sample.input.clone())? {
        Validity::Legal(input) => input,
        Validity::Illegal { rule } | Validity::Doubtful { rule, .. } => {
            bail!("nothing was added: {}: {rule}", sample.name)
        }
    };
    // A recorded solution must answer to the sample, but one that is built in has tests to vouch for it.
    if let Some(Doubt::Disputed { reference, answer, .. }) =
        dispute(runner, task, &Case { input, ..sample.clone() })?
    {
        bail!("nothing was added: {reference} answers {answer:.60} to this input");
    }
    Ok(())
}
