//! The helper process: takes jobs from the judge, one JSON line each, until the line closes.
//!
//! It answers in messages: a kind, a length of two bytes, and that many bytes.

use std::fs::{self, File};
use std::io::{self, BufRead, ErrorKind, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;
use rustix::process::{getrlimit, setrlimit, Resource, Rlimit};

use super::{family, watch, Ending, Job, Usage};
use crate::pool::SCRATCH_PREFIX;

pub const ARGUMENT: &str = "--internal-runner";
pub const STDOUT: u8 = b'o';
pub const STDERR: u8 = b'e';
pub const DONE: u8 = b'd';

/// The largest file that a program or a compiler may write.
const FILE_LIMIT: u64 = 1 << 30;

/// Call this first in `main`. In a process that was started as a helper, it never returns.
pub fn serve_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_none_or(|first| first != ARGUMENT) {
        return;
    }
    let input = PathBuf::from(arguments.next().unwrap_or_default());
    let is_scratch = |folder: &&Path| {
        folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(SCRATCH_PREFIX))
    };
    let Some(scratch) = input.parent().filter(is_scratch) else { return };
    let served = serve(&input);
    // The judge may have been killed. Every helper tries this, and the last one succeeds.
    let _ = fs::remove_dir_all(scratch);
    std::process::exit(served.is_err().into());
}

pub struct Helper {
    pub line: UnixStream,
    /// Readable once a child has ended.
    pub child_ended: UnixStream,
}

impl Helper {
    pub fn send(&self, kind: u8, bytes: &[u8]) -> io::Result<()> {
        let length = u16::try_from(bytes.len()).map_err(io::Error::other)?.to_le_bytes();
        (&self.line).write_all(&[&[kind][..], &length, bytes].concat())
    }
}

fn serve(input: &Path) -> Result<()> {
    let line = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let (child_ended, alarm) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(signal_hook::consts::SIGCHLD, alarm)?;
    let helper = Helper { line, child_ended };
    family::adopt_orphans()?;
    // Children inherit these.
    limit(Resource::Core, 0)?;
    limit(Resource::Fsize, FILE_LIMIT)?;

    for request in io::stdin().lock().lines() {
        let job: Job = serde_json::from_str(&request?)?;
        limit(Resource::Stack, job.limits.megabytes << 20)?;
        let spawned = Command::new(&job.command[0])
            .args(&job.command[1..])
            .stdin(File::open(input)?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(0)
            .spawn();
        let usage = match spawned {
            Ok(child) => Ok(watch::to_the_end(&helper, &job, child)?),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Ok(Usage { ending: Ending::NotFound, cpu: Duration::ZERO, peak_bytes: 0 })
            }
            Err(error) => Err(error.to_string()),
        };
        helper.send(DONE, &serde_json::to_vec(&usage)?)?;
    }
    Ok(())
}

fn limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let Rlimit { maximum, .. } = getrlimit(resource);
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}
