//! From a source file, as its author saved it, to a command that runs it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};
use studylog_problem::internal::{decode, read_file, Limits, Record};

use crate::runner::{Ending, Job, Runner};
use crate::{java, Language, Pool, Program};

const COMPILER_LIMITS: Limits = Limits { seconds: 60.0, megabytes: 4096 };

pub struct Source {
    /// The file's name, for messages.
    pub name: String,
    pub language: Language,
    pub bytes: Vec<u8>,
    /// Where `#include "…"` looks.
    folder: Option<PathBuf>,
}

/// A program, or the compiler's words.
pub type Built = Result<Program, String>;

/// BOJ's optimisation for C and C++. Other languages are built one way only.
pub const AS_JUDGED: &[&str] = &["-O2", "-Wall", STATIC];
pub const UNOPTIMISED: &[&str] = &["-O0", "-w", STATIC];
const STATIC: &str = if cfg!(target_os = "linux") { "-static" } else { "-pipe" };

impl Source {
    pub fn read(path: &Path) -> Result<Source> {
        let language = Language::of(path)?;
        Ok(Source {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            language,
            bytes: read_file(path).with_context(|| format!("cannot read {path:?}"))?,
            folder: std::path::absolute(path)?.parent().map(Path::to_owned),
        })
    }

    pub fn of_record(record: &Record) -> Result<Source> {
        let name = record.info.source.clone();
        let language = Language::of(Path::new(&name))?;
        Ok(Source { name, language, bytes: record.source.clone(), folder: None })
    }

    /// The same program without the files beside it, as it would be submitted or recorded.
    pub fn on_its_own(self) -> Source {
        Source { folder: None, ..self }
    }

    pub(crate) fn build(
        &self,
        pool: &Pool,
        runner: &mut Runner,
        flags: &[&str],
        limits: Limits,
    ) -> Result<Built> {
        let language = self.language;
        let limits = language.allowance(limits);
        let mut site =
            Site { runner, folder: pool.folder()?, source: String::new(), said: String::new() };
        let text = decode(&self.bytes);
        let binary = site.path("main");
        let command = match language {
            Language::C | Language::Cpp => {
                let source = site.save(&format!("main.{}", language.extension()), &text)?;
                self.compile_c(&mut site, flags, &source, &binary)?.then(|| vec![binary])
            }
            Language::Rust => {
                let source = site.save("main.rs", &text)?;
                let command = ["rustc", "--edition", "2021", "-O", "-o", &binary, &source];
                site.run(&command)?.then(|| vec![binary])
            }
            Language::Python => {
                let source = site.save("main.py", &without_coding_line(&text))?;
                // A version manager's `python3` is a script that costs far more than Python.
                if !site.run(&["python3", "-c", "import sys; print(sys.executable)"])? {
                    bail!("`python3` does not work: {}", site.said);
                }
                let python = site.said.lines().last().unwrap_or_default().to_owned();
                site.run(&[&python, "-m", "py_compile", &source])?.then(|| vec![python, source])
            }
            Language::JavaScript => {
                let source = site.save("main.js", &text)?;
                let heap = Language::heap_megabytes(limits);
                // Its own stack limit must be reached before the system's.
                let stack = format!("--stack-size={}", heap.min(1024) * 1000);
                let heap = format!("--max-old-space-size={heap}");
                let young = "--max-semi-space-size=4".to_owned();
                site.run(&["node", "--check", &source])?
                    .then(|| vec!["node".into(), stack, heap, young, source])
            }
            Language::Java => java::build(&mut site, &text, limits)?,
        };
        let alias = (site.source, self.name.clone());
        Ok(match command {
            Some(command) => Ok(Program { language, command, limits, alias }),
            None => Err(site.said.replace(&alias.0, &alias.1)),
        })
    }

    fn compile_c(
        &self,
        site: &mut Site,
        flags: &[&str],
        source: &str,
        binary: &str,
    ) -> Result<bool> {
        let mut command = match self.language {
            Language::C => vec!["gcc", "-std=gnu11"],
            _ => vec!["g++", "-std=gnu++17"],
        };
        command.extend(flags);
        if let Some(folder) = self.folder.as_deref().and_then(Path::to_str) {
            command.extend(["-iquote", folder]);
        }
        command.extend(["-DONLINE_JUDGE", "-DBOJ", "-o", binary, source, "-lm"]);
        let is_built = site.run(&command)?;
        // Some systems leave the static libraries out, which is no fault of the program's.
        if !is_built && site.said.contains("cannot find -l") {
            command.retain(|&flag| flag != STATIC);
            return site.run(&command);
        }
        Ok(is_built)
    }
}

/// The copy is UTF-8, whatever a comment on the first two lines declares.
fn without_coding_line(text: &str) -> String {
    let lines = text.lines().enumerate();
    let kept = lines
        .map(|(at, line)| if at < 2 && line.trim_start().starts_with('#') { "" } else { line });
    kept.flat_map(|line| [line, "\n"]).collect()
}

/// One build's folder and tools.
pub struct Site<'a> {
    runner: &'a mut Runner,
    folder: PathBuf,
    /// The path of the source's copy.
    source: String,
    /// What the last tool printed.
    pub said: String,
}

impl Site<'_> {
    pub fn path(&self, name: &str) -> String {
        self.folder.join(name).to_string_lossy().into_owned()
    }

    pub fn save(&mut self, name: &str, text: &str) -> Result<String> {
        self.source = self.path(name);
        fs::write(&self.source, text)?;
        Ok(self.source.clone())
    }

    /// Runs a tool, and returns whether it succeeded.
    pub fn run(&mut self, command: &[&str]) -> Result<bool> {
        let words = command.iter().map(ToString::to_string).collect();
        let job = Job { command: words, limits: COMPILER_LIMITS, output_limit: 1 << 20 };
        let output = self.runner.run(&job, "")?;
        self.said = decode(&[output.stderr, output.stdout].concat()).into_owned();
        match output.usage.ending {
            Ending::NotFound => {
                bail!("`{}` is needed for this language, but was not found on PATH", command[0])
            }
            Ending::Exited(status) => return Ok(status == 0),
            Ending::Signalled(_) => self.said += "\nThe compiler crashed.",
            _ => {
                self.said +=
                    "\nThe compiler was stopped: it needed too much time, memory or output."
            }
        }
        Ok(false)
    }
}
