//! Follows one program from its start to its end: collects its output, and stops it at a limit.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{is_separator, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use crate::signals::ensure_not_interrupted;
use anyhow::{bail, Context, Result};
use tempfile::{NamedTempFile, TempDir};

use super::{as_argument, ending, scratch, with_plain_newlines, ProcessTree};
use crate::environment;
use crate::job::{
    cut_middle, not_on_path, Ending, Exit, FileUse, Job, Output, Usage, STDERR_LIMIT,
};
use crate::meter::{Meter, TICK};

pub struct Runner {
    scratch: PathBuf,
    /// Where programs run. It is empty at the start of every job.
    folder: TempDir,
    _claim: Option<File>,
}

impl Runner {
    pub fn start(scratch: &Path, number: usize) -> Result<Runner> {
        let mut claim = None;
        if number == 0 {
            claim = Some(scratch::claim(scratch).context("cannot write to the scratch folder")?);
            scratch::remove_abandoned_beside(scratch);
        }
        Ok(Runner { scratch: scratch.to_owned(), folder: new_folder(scratch)?, _claim: claim })
    }

    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    pub fn run(&mut self, job: &Job, input: &str) -> Result<Output> {
        let input_file = self.file_with(input).context("cannot write to the scratch folder")?;
        // The child's copy shares its position with this one, which so shows whether it has read.
        let mut stdin = File::open(&input_file)?;
        let mut tree = self.spawn(job, stdin.try_clone()?)?;
        let stdout = tree.child.stdout.take().context("a program has no standard output")?;
        let stderr = tree.child.stderr.take().context("a program has no standard error")?;

        let is_flooded = AtomicBool::new(false);
        let (followed, stdout, stderr) = thread::scope(|scope| {
            let stdout = scope.spawn(|| collect(stdout, job.output_limit, &is_flooded));
            let stderr = scope.spawn(|| collect(stderr, STDERR_LIMIT, &is_flooded));
            // The pipes close when the tree is dropped, which ends both threads.
            let followed = follow(tree, job, &is_flooded);
            (followed, stdout.join().unwrap_or_default(), stderr.join().unwrap_or_default())
        });
        let (mut ending, usage) = followed?;
        if is_flooded.into_inner() {
            ending = Ending::TooMuchOutput;
        }
        let has_read_input = stdin.stream_position()? > 0;
        let files = FileUse { has_read_input, left_behind: self.empty_the_folder()? };
        let mut stderr = with_plain_newlines(stderr);
        cut_middle(&mut stderr);
        let stdout = with_plain_newlines(stdout);
        Ok(Output { exit: Exit { ending, usage, files }, stdout, stderr })
    }

    /// The file is closed, since some runtimes cannot share one that is open for writing.
    fn file_with(&self, input: &str) -> io::Result<tempfile::TempPath> {
        let path = NamedTempFile::with_prefix_in("input-", &self.scratch)?.into_temp_path();
        fs::write(&path, input)?;
        Ok(path)
    }

    fn spawn(&self, job: &Job, input: File) -> Result<ProcessTree> {
        let [program, arguments @ ..] = &job.command[..] else {
            bail!("there is no command to run")
        };
        // By itself, Rust would not find a version manager's `python.bat`.
        let file = which::which(program).unwrap_or_else(|_| program.into());
        let mut command = Command::new(file);
        environment::prepare(&mut command, self.folder.path());
        command
            .args(arguments.iter().map(|word| as_argument(word, &self.scratch)))
            .current_dir(&self.folder)
            .envs(job.environment.iter().cloned())
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        match ProcessTree::spawn(&mut command) {
            Err(error)
                if error.kind() == ErrorKind::NotFound && !program.contains(is_separator) =>
            {
                Err(not_on_path(program))
            }
            spawned => spawned.with_context(|| format!("cannot start `{program}`")),
        }
    }

    /// Returns the name of something that was in it.
    fn empty_the_folder(&mut self) -> Result<Option<String>> {
        let Some(entry) = fs::read_dir(&self.folder)?.flatten().next() else { return Ok(None) };
        self.folder = new_folder(&self.scratch)?;
        Ok(Some(entry.file_name().to_string_lossy().into_owned()))
    }
}

fn new_folder(scratch: &Path) -> Result<TempDir> {
    TempDir::with_prefix_in("run-", scratch).context("cannot write to the scratch folder")
}

/// Returns once the program has ended or has passed a limit, and all its processes have gone.
fn follow(mut tree: ProcessTree, job: &Job, is_flooded: &AtomicBool) -> Result<(Ending, Usage)> {
    let start = Instant::now();
    let mut meter = Meter::start();
    let ending = loop {
        let has_ended = tree.wait(TICK);
        ensure_not_interrupted()?;
        tree.measure(&mut meter)?;
        if is_flooded.load(Ordering::Relaxed) {
            break Ending::TooMuchOutput;
        }
        if let Some(ending) = meter.usage.limit_passed(job.limits) {
            break ending;
        }
        if has_ended {
            let code = tree.child.wait()?.code().unwrap_or_default();
            break ending::of_code(code, &job.command[0])?;
        }
    };
    if meter.usage.is_untimed {
        // The judge's budgets still need to know what a run has cost.
        meter.usage.idle = start.elapsed();
    }
    Ok((ending, meter.usage))
}

/// Reads a pipe to its end, or until it has carried more than `limit` bytes.
fn collect(pipe: impl Read, limit: usize, is_flooded: &AtomicBool) -> Vec<u8> {
    let mut bytes = Vec::new();
    // An error means that the other end has gone, and what came before it is kept.
    let _ = pipe.take(limit as u64 + 1).read_to_end(&mut bytes);
    if bytes.len() > limit {
        is_flooded.store(true, Ordering::Relaxed);
    }
    bytes
}
