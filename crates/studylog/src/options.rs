//! The options that several commands share.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use clap::{Args, Command};
use studylog_base::text::Encoding;
use studylog_base::{Language, StatedLimits};
use studylog_notebook::edits::AboutChanges;
use studylog_notebook::{names, Settings};
use studylog_plan::{LimitChanges, Options};
use studylog_runner::Source;

/// What to judge on, for `judge`, `record` and `review`.
#[derive(clap::Args)]
pub struct JudgeOptions {
    /// What you would submit it as: pypy3, cpp20, cpp23 and so on [default: by its extension and the log's settings]
    #[arg(long, value_name = "NAME")]
    language: Option<Language>,
    #[command(flatten)]
    cases: CaseOptions,
    /// Take what is missing from a folder in testcase.ac's layout. Its programs run with your rights
    #[arg(long, value_name = "DIR")]
    collection: Option<PathBuf>,
    /// Add a folder of cases: NAME.in with NAME.out or NAME.ans, or the like
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Stress-test on a program that prints an input; its first argument is a seed
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// The number of stress rounds [default: up to 2000, fewer in slow languages]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    rounds: Option<u32>,
    /// A program that reads an input, and exits with 0 if it is legal
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// A program that is run as `checker INPUT OUTPUT ANSWER`, and exits with 0 if OUTPUT is right and 1 or 2 if not
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tolerance", "ignore_case"])]
    checker: Option<PathBuf>,
    /// The absolute or relative error that a number may have, such as 1e-9
    #[arg(long, value_name = "ERROR", value_parser = tolerance)]
    tolerance: Option<f64>,
    /// Take `Yes` for `YES`
    #[arg(long)]
    ignore_case: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

fn tolerance(text: &str) -> Result<f64> {
    let tolerance = text.parse()?;
    ensure!((0.0..1.0).contains(&tolerance), "a tolerance is from 0 to under 1, such as 1e-9");
    Ok(tolerance)
}

/// Where cases and their answers come from, for `cases` too.
#[derive(clap::Args)]
pub struct CaseOptions {
    /// A description of the input, to make and shrink cases from [default: the log's or the shelf's]
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Any right program, however slow, to give the answers [default: the log's or the shelf's]
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    text: TextOptions,
}

#[derive(clap::Args)]
pub struct LimitOptions {
    /// The statement's time limit [default: the problem's if it is known, or else 2]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// The statement's memory limit [default: the problem's if it is known, or else 256]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<u64>,
    /// The statement gives slow languages no extra time (추가 시간 없음)
    #[arg(long)]
    no_extra_time: bool,
    /// The statement gives no language extra memory (추가 메모리 없음)
    #[arg(long)]
    no_extra_memory: bool,
}

#[derive(clap::Args)]
pub struct TextOptions {
    /// How the files that are not UTF-8 were saved, such as cp949
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<Encoding>,
}

/// What to call a problem, for `new` and `record`.
#[derive(clap::Args)]
pub struct AboutOptions {
    /// The problem's title [default: the one that we know]
    #[arg(long, value_parser = names::title)]
    title: Option<String>,
    /// The Korean title, shown beside it
    #[arg(long, value_name = "TITLE", value_parser = names::title)]
    korean_title: Option<String>,
    /// The statement's address [default: its site's page for the problem]
    #[arg(long, value_name = "URL", value_parser = names::link)]
    link: Option<String>,
}

impl AboutOptions {
    pub fn changes(self, limits: Option<StatedLimits>) -> AboutChanges {
        let AboutOptions { title, korean_title, link } = self;
        AboutChanges { title, korean_title, link, limits }
    }
}

impl LimitOptions {
    pub fn typed(&self) -> LimitChanges {
        LimitChanges {
            seconds: self.time_limit,
            megabytes: self.memory_limit,
            no_extra_time: self.no_extra_time,
            no_extra_memory: self.no_extra_memory,
        }
    }
}

impl CaseOptions {
    pub fn typed(&self) -> Options {
        Options {
            description: self.input.clone(),
            reference: self.reference.clone(),
            seed: self.seed,
            ..Options::with_encoding(self.text.encoding)
        }
    }
}

impl JudgeOptions {
    pub fn encoding(&self) -> Option<Encoding> {
        self.cases.text.encoding
    }

    /// `None` leaves it to the file's extension.
    pub fn language(&self, program: &Path, settings: &Settings) -> Option<Language> {
        self.language.or(settings.language_for(program))
    }

    pub fn read_source(&self, program: &Path, settings: &Settings) -> Result<Source> {
        Source::read(program, self.language(program, settings), self.encoding())
    }

    pub fn typed(&self, settings: &Settings) -> Options {
        Options {
            generator: self.generator.clone(),
            validator: self.validator.clone(),
            checker: self.checker.clone(),
            tests: self.tests.clone(),
            collection: self.collection.clone(),
            tolerance: self.tolerance,
            ignores_case: self.ignore_case,
            limits: self.limits.typed(),
            rounds: self.rounds.map(|rounds| rounds as usize),
            language: self.language.or(settings.language),
            ..self.cases.typed()
        }
    }
}

/// The words of this command line that belong to [`JudgeOptions`].
pub fn typed_words() -> Vec<String> {
    let shared = JudgeOptions::augment_args(Command::default());
    let mut typed = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = Vec::new();
    while let Some(word) = typed.next() {
        let name = word.strip_prefix("--").and_then(|rest| rest.split('=').next());
        let Some(option) = shared.get_arguments().find(|it| it.get_long() == name) else {
            continue;
        };
        let has_next_value = option.get_action().takes_values() && !word.contains('=');
        words.push(word);
        if has_next_value {
            words.extend(typed.next());
        }
    }
    words
}
