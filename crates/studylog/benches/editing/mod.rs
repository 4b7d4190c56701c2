//! A right program for 2206 in a folder of its own, with a cache of its own, to edit and to time.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use tempfile::TempDir;

pub const STUDYLOG: &str = env!("CARGO_BIN_EXE_studylog");

pub fn right_program(file: &str) -> Result<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/programs/right/2206");
    Ok(fs::read_to_string(folder.join(file))?)
}

pub struct Editing {
    folder: TempDir,
    file: &'static str,
    text: String,
    edits: Cell<usize>,
}

impl Editing {
    pub fn new(file: &'static str, text: String) -> Result<Editing> {
        let editing = Editing { folder: TempDir::new()?, file, text, edits: Cell::new(0) };
        editing.edit()?;
        Ok(editing)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Saves the program with a line of code that it has never had.
    pub fn edit(&self) -> Result<()> {
        let number = self.edits.replace(self.edits.get() + 1);
        let line = match self.file.rsplit('.').next() {
            Some("java") => format!("interface Edit {{ int NUMBER = {number}; }}"),
            Some("rs") => format!("pub static EDIT: u32 = {number};"),
            Some("py") => format!("edit = {number}"),
            Some("js") => format!("const edit = {number};"),
            _ => format!("int edit = {number};"),
        };
        Ok(fs::write(self.path(self.file), format!("{}{line}\n", self.text))?)
    }

    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(self.path(""));
        command.env("XDG_CACHE_HOME", self.path("cache")).env_remove("STUDYLOG_DIR");
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    /// By the clock.
    pub fn time(&self, words: &[&str]) -> Result<Duration> {
        let start = Instant::now();
        let status = self.command(words).status().with_context(|| format!("no {}", words[0]))?;
        ensure!(status.success(), "{words:?} failed");
        Ok(start.elapsed())
    }
}

/// In seconds.
pub fn median(times: impl Iterator<Item = Duration>) -> f64 {
    let mut times = Vec::from_iter(times);
    times.sort();
    times[times.len() / 2].as_secs_f64()
}
