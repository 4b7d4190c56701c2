//! Follows one program from its start to its end: collects its output, and stops it at a limit.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{is_separator, Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{bail, Context, Result};
use tempfile::{NamedTempFile, TempDir};

use super::{as_argument, ending, scratch, with_plain_newlines, ProcessTree};
use crate::environment;
use crate::job::{
    cut_middle, not_on_path, Ending, Exit, FileUse, Job, Output, Usage, STDERR_LIMIT,
};
use crate::meter::{Meter, TICK};
use crate::signals::ensure_not_interrupted;

/// A write of this size needs new space on the disk, and so fails if the disk is full.
const ROOM_TO_SPARE: usize = 16 << 10;
const RETRIES: usize = 5;
const RETRY_PAUSE: Duration = Duration::from_millis(100);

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
        let stdout = Capture::new(&self.scratch, job.output_limit)?;
        let stderr = Capture::new(&self.scratch, STDERR_LIMIT)?;
        let tree = self.spawn(job, [&stdin, &stdout.file, &stderr.file])?;
        let (ending, usage) = follow(tree, job, [&stdout, &stderr])?;

        let has_read_input = stdin.stream_position()? > 0;
        let files = FileUse { has_read_input, left_behind: self.empty_the_folder()? };
        let mut stderr = stderr.read()?;
        cut_middle(&mut stderr);
        Ok(Output { exit: Exit { ending, usage, files }, stdout: stdout.read()?, stderr })
    }

    /// The file is closed, since some runtimes cannot share one that is open for writing.
    fn file_with(&self, input: &str) -> io::Result<tempfile::TempPath> {
        let path = NamedTempFile::with_prefix_in("input-", &self.scratch)?.into_temp_path();
        fs::write(&path, input)?;
        Ok(path)
    }

    fn spawn(&self, job: &Job, [stdin, stdout, stderr]: [&File; 3]) -> Result<ProcessTree> {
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
            .stdin(stdin.try_clone()?)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        match spawn_with_retries(&mut command) {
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

/// A virus scanner may hold a new program for a moment, and Wine fails one start in thousands.
fn spawn_with_retries(command: &mut Command) -> io::Result<ProcessTree> {
    for _ in 0..RETRIES {
        match ProcessTree::spawn(command) {
            Err(error) if error.kind() != ErrorKind::NotFound => thread::sleep(RETRY_PAUSE),
            spawned => return spawned,
        }
    }
    ProcessTree::spawn(command)
}

fn new_folder(scratch: &Path) -> Result<TempDir> {
    TempDir::with_prefix_in("run-", scratch).context("cannot write to the scratch folder")
}

/// Returns once the program has ended or has passed a limit, and all its processes have gone.
fn follow(mut tree: ProcessTree, job: &Job, outputs: [&Capture; 2]) -> Result<(Ending, Usage)> {
    let start = Instant::now();
    let mut meter = Meter::start();
    let ending = loop {
        let has_ended = tree.wait(TICK);
        ensure_not_interrupted()?;
        tree.measure(&mut meter)?;
        if outputs.iter().any(|output| output.is_over_limit()) {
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

/// A program's output goes to a file, as at a judge. A pipe would make each small write wait for us.
struct Capture {
    file: File,
    limit: u64,
}

impl Capture {
    fn new(scratch: &Path, limit: usize) -> Result<Capture> {
        let file = tempfile::tempfile_in(scratch).context("cannot write to the scratch folder")?;
        Ok(Capture { file, limit: limit as u64 })
    }

    fn is_over_limit(&self) -> bool {
        self.file.metadata().is_ok_and(|metadata| metadata.len() > self.limit)
    }

    fn read(mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.file.rewind()?;
        (&self.file).take(self.limit).read_to_end(&mut bytes)?;
        // A program that met a full disk may have lost some output, and must not be judged by it.
        self.file.write_all(&[0; ROOM_TO_SPARE]).context("cannot write to the scratch folder")?;
        Ok(with_plain_newlines(bytes))
    }
}
