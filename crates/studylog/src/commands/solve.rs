use std::path::PathBuf;

use anyhow::{Context, Result};
use studylog_judge::{run_once, Source};
use studylog_problem::internal::{decode, read_bytes, read_file, tidy, Outcome, Problem, Record};
use studylog_problem::Verdict;

use super::Reply;
use crate::log::{chosen, Log};

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's number
    problem: String,
    /// The input; without it, standard input is read
    file: Option<PathBuf>,
    /// A solution or an attempt [default: fast, or else the first solution]
    #[arg(long, value_name = "NAME")]
    with: Option<String>,
}

/// An answer, or the verdict and a description of a run that gave none.
type Answer = Result<String, (Verdict, String)>;

pub fn run(Arguments { problem, file, with }: Arguments) -> Result<Reply> {
    let problem = Log::open()?.problem(&problem)?;
    let name = chosen(&problem, with)?;
    let (place, bytes) = match file.filter(|path| path.as_os_str() != "-") {
        Some(path) => (path.display().to_string(), read_file(&path)),
        None => ("standard input".to_owned(), read_bytes(std::io::stdin())),
    };
    let answer = bytes.and_then(|bytes| {
        let text = decode(&bytes);
        match problem.records.iter().find(|record| record.name == name) {
            Some(record) => Ok(recorded(&problem, record, &problem.code.canonical(&text)?)),
            None => Ok(Ok(match problem.code.run(&name, &text)? {
                Outcome::Answer(answer) => Ok(answer),
                failure => Err((failure.verdict(""), format!("gave {failure}"))),
            })),
        }
    });
    match answer.context(place)?? {
        Ok(answer) => Ok(format!("{}\n", tidy(&answer)).into()),
        Err((verdict, trouble)) => {
            crate::tell(&format!("{verdict}: `{name}` {trouble}"));
            Ok(Reply { text: String::new(), has_failed: true })
        }
    }
}

fn recorded(problem: &Problem, record: &Record, input: &str) -> Result<Answer> {
    // A known answer sets the output limit, as it did when the program was judged.
    let expected =
        problem.stored.iter().find(|case| case.input == input).map(|case| &*case.expected);
    Ok(match run_once(&Source::of_record(record)?, record.info.limits, input, expected)? {
        Err(said) => Err((Verdict::CompileError, format!("does not compile:\n{said}"))),
        Ok(ran) => ran.trouble.map_or(Ok(ran.stdout), |trouble| Err((ran.verdict, trouble))),
    })
}
