//! `sample`: adds an input and its answer to a problem.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Error, Result};
use studylog_base::answer::tidy;
use studylog_base::function::{json, Function};
use studylog_base::text::Encoding;
use studylog_base::{Case, ProblemId};
use studylog_judge::{dispute, Doubt, Task, Validity};
use studylog_notebook::edits::new_sample;
use studylog_notebook::ExampleTable;
use studylog_plan::Options;
use studylog_runner::{Pool, Runner};
use studylog_system::END_OF_INPUT;

use crate::input::{is_stdin, is_typed, read_file_or_stdin};
use crate::options::TextOptions;
use crate::output::{tell, Reply};
use crate::problems;

#[derive(clap::Args)]
pub struct Arguments {
    /// A BOJ number, or SITE:ID such as cf:4A. The log adds it if need be
    problem: String,
    /// The file with the input or a function's table of examples, or - to paste it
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
    let logged = problems::open_if_logged(&log, &id, text.encoding)?;
    let typed = Options::with_encoding(text.encoding);
    let plan = problems::plan(&log, &id, &typed, logged.as_ref())?;
    let files = Files { input: &input, answer: &answer, saved_as: text.encoding };
    let samples = match &plan.function {
        Some(function) => files.read_for(function)?,
        None => vec![files.read_one()?],
    };

    let pool = Pool::start()?;
    samples.iter().try_for_each(|sample| ensure_sound(&mut pool.alone(), &plan.task, sample))?;
    let mut said = Vec::new();
    for sample in samples {
        said.extend(new_sample::save(&log, &id, sample, text.encoding)?);
    }
    let (_, notes) = problems::replayed(&log, &id, &typed)?;
    said.extend(notes);
    Ok(Reply::shown(&(said.join("\n") + "\n")))
}

struct Files<'a> {
    input: &'a Path,
    answer: &'a Path,
    saved_as: Option<Encoding>,
}

impl Files<'_> {
    fn read(&self, path: &Path, what: &str) -> Result<(String, String)> {
        if is_typed(path) {
            tell(&format!("Paste {what}, and then press {END_OF_INPUT}:"));
        }
        read_file_or_stdin(path, self.saved_as)
    }

    fn read_one(&self) -> Result<Case> {
        let (name, input) = self.read(self.input, "the input")?;
        Ok(Case::new(name, input, Some(self.read_answer()?)))
    }

    /// A function's input may be a whole table of examples, which has the answers too.
    fn read_for(&self, function: &Function) -> Result<Vec<Case>> {
        let what = "the table of examples (입출력 예), or one argument on each line";
        let (name, input) = self.read(self.input, what)?;
        let arguments = json::canonical(&input);
        if let (Err(_), Some(table)) = (&arguments, ExampleTable::pasted(&input)) {
            ensure!(is_stdin(self.answer), "{name} is a table with its answers, so give no ANSWER");
            return table.cases(function.signature.as_ref(), &[]).context("nothing was added");
        }
        let arguments = arguments.with_context(|| {
            format!("nothing was added: {name} is neither arguments nor a table with tabs between its cells")
        })?;
        let result = json::parse(&self.read_answer()?).map_err(Error::msg);
        let result = result.context("nothing was added: the answer")?;
        Ok(vec![Case::new(name, arguments, Some(result.to_string()))])
    }

    fn read_answer(&self) -> Result<String> {
        let is_one_pipe = is_stdin(self.input) && is_stdin(self.answer) && !is_typed(self.input);
        ensure!(
            !is_one_pipe,
            "give the files INPUT and ANSWER; only one of them can come through a pipe"
        );
        let (_, answer) = self.read(self.answer, "its answer")?;
        // This is far more often a slip than the truth, and it would fail every right program.
        ensure!(
            !answer.trim().is_empty(),
            "the answer is empty. If that is right, add NAME.in and an empty NAME.out to the \
             problem's `samples` folder, and run `studylog refresh`"
        );
        Ok(tidy(&answer))
    }
}

/// A sample with a slip in it would stop every later verdict, or make it a false one.
fn ensure_sound(runner: &mut Runner, task: &Task, sample: &Case) -> Result<()> {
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
