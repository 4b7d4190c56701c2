//! The helper process: takes jobs from the judge until the socket closes, and then cleans up.
//!
//! Every job starts in an empty folder, so that nothing passes from one case to the next.

use std::fs::{self, File};
use std::io::{self, BufRead, ErrorKind, Seek, Write};
use std::net::Shutdown;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{bail, Context, Result};
use rustix::process::{getrlimit, setrlimit, Resource, Rlimit};
use tempfile::TempDir;

use super::protocol::{send, Kind, HELPER_ARGUMENT};
use super::supervise::Supervisor;
use super::tree;
use crate::job::{not_on_path, Exit, FileUse, Job, SCRATCH_PREFIX};

/// The largest file that a program or a compiler may write.
const FILE_LIMIT: u64 = 1 << 30;

/// A new folder gets this date. Making a file in it changes that, which is quicker to see than
/// listing the folder after every run.
const UNTOUCHED: SystemTime = SystemTime::UNIX_EPOCH;

/// How long a program's file may stay open for writing before that is an error.
const WAIT_FOR_A_BUSY_FILE: Duration = Duration::from_secs(2);

/// Call this first in `main`. In a process that was started as a helper, it never returns.
pub fn serve_if_asked() {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [first, input, folder] = &arguments[..] else { return };
    let Some(scratch) = folder.parent() else { return };
    let scratch_name = scratch.file_name().unwrap_or_default().to_string_lossy();
    if first != Path::new(HELPER_ARGUMENT) || !scratch_name.starts_with(SCRATCH_PREFIX) {
        return;
    }
    let Ok(socket) = io::stdin().as_fd().try_clone_to_owned().map(UnixStream::from) else { return };
    let served = Helper { input, folder, scratch }.serve(&socket);

    // The other helpers need the scratch folder for as long as the judge is there.
    let _ = socket.shutdown(Shutdown::Write);
    let _ = io::copy(&mut &socket, &mut io::sink());
    // The judge may have been killed. Every helper tries this, and the last one succeeds.
    let _ = fs::remove_dir_all(scratch);
    std::process::exit(served.is_err().into());
}

struct Helper<'a> {
    /// The file that holds each job's standard input.
    input: &'a Path,
    /// Where programs run.
    folder: &'a Path,
    scratch: &'a Path,
}

impl Helper<'_> {
    fn serve(&self, socket: &UnixStream) -> Result<()> {
        let mut supervisor = Supervisor::new(socket)?;
        tree::prepare()?;
        // Children inherit these.
        limit(Resource::Core, Some(0))?;
        limit(Resource::Fsize, Some(FILE_LIMIT))?;
        self.enter_new_folder()?;

        for request in io::stdin().lock().lines() {
            let job: Job = serde_json::from_str(&request?)?;
            let exit = self.run(&mut supervisor, &job).map_err(|error| format!("{error:#}"));
            send(&mut supervisor.outbox, Kind::Done, &serde_json::to_vec(&exit)?)?;
            supervisor.outbox.flush()?;
        }
        Ok(())
    }

    fn run(&self, supervisor: &mut Supervisor, job: &Job) -> Result<Exit> {
        // The child's copy shares its position with this one, which so shows whether it has read.
        let mut input = File::open(self.input)?;
        let child = spawn(job, input.try_clone()?)?;
        let (ending, usage) = supervisor.follow(child, job)?;
        let has_read_input = input.stream_position()? > 0;
        let left_behind = self.empty_the_folder().context("cannot clean the scratch folder")?;
        Ok(Exit { ending, usage, files: FileUse { has_read_input, left_behind } })
    }

    /// Returns the name of something that was in it.
    fn empty_the_folder(&self) -> Result<Option<String>> {
        if fs::metadata(self.folder).and_then(|it| it.modified()).is_ok_and(|it| it == UNTOUCHED) {
            return Ok(None);
        }
        let first_entry = fs::read_dir(self.folder).into_iter().flatten().flatten().next();
        let name = first_entry.map(|entry| entry.file_name().to_string_lossy().into_owned());
        // Moving it away works even if the program has made its files hard to delete. It fails if
        // the program has removed the folder, which is as good.
        let discarded = TempDir::new_in(self.scratch)?;
        let _ = fs::rename(self.folder, discarded.path());
        self.enter_new_folder()?;
        Ok(name)
    }

    fn enter_new_folder(&self) -> io::Result<()> {
        fs::create_dir(self.folder)?;
        File::open(self.folder)?.set_modified(UNTOUCHED)?;
        std::env::set_current_dir(self.folder)
    }
}

fn spawn(job: &Job, input: File) -> Result<Child> {
    let [program, arguments @ ..] = &job.command[..] else { bail!("there is no command to run") };
    limit(Resource::Stack, job.stack_bytes)?;
    let mut command = Command::new(program);
    command
        .args(arguments)
        .envs(job.environment.iter().cloned())
        .stdin(input)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .process_group(0);
    match spawn_when_written(&mut command) {
        Err(error) if error.kind() == ErrorKind::NotFound && !program.contains('/') => {
            Err(not_on_path(program))
        }
        spawned => spawned.with_context(|| format!("cannot start `{program}`")),
    }
}

/// Linux does not run a file that is open for writing. When one thread writes a program while another
/// starts a pool, the new helper inherits the open file, and holds it for a moment.
fn spawn_when_written(command: &mut Command) -> io::Result<Child> {
    let deadline = Instant::now() + WAIT_FOR_A_BUSY_FILE;
    loop {
        let spawned = command.spawn();
        let is_busy =
            matches!(&spawned, Err(error) if error.kind() == ErrorKind::ExecutableFileBusy);
        if !is_busy || Instant::now() > deadline {
            return spawned;
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// Sets a limit, as far as the machine allows. `None` stands for no limit.
fn limit(resource: Resource, wanted: Option<u64>) -> io::Result<()> {
    let Rlimit { maximum, .. } = getrlimit(resource);
    let current = wanted.into_iter().chain(maximum).min();
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}

/// The most bytes of stack that this machine lets a process have, if it sets a limit.
pub fn stack_cap() -> Option<u64> {
    getrlimit(Resource::Stack).maximum
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::OpenOptionsExt;

    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_program_starts_once_its_file_is_closed() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("main");
        let mut file =
            File::options().write(true).create_new(true).mode(0o700).open(&path).unwrap();
        file.write_all(b"#!/bin/sh\nexit 7\n").unwrap();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(50));
            drop(file);
        });
        let mut child = spawn_when_written(&mut Command::new(path)).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(7));
    }
}
