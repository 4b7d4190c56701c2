//! The judge's end of a runner: starts the helper, hands it jobs, and collects the output.

use std::fs::File;
use std::io::{BufReader, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Error, Result};
use rustix::process::{kill_process_group, Pid, Signal};
use signal_hook::low_level::{pipe, unregister};
use signal_hook::SigId;

use super::protocol::{receive, Kind, HELPER_ARGUMENT};
use super::signals::STOP_SIGNALS;
use crate::environment;
use crate::job::{cut_middle, Exit, Job, Output};

pub struct Runner {
    helper: Child,
    socket: BufReader<UnixStream>,
    scratch: PathBuf,
    input: File,
    signal_hooks: Vec<SigId>,
}

impl Runner {
    /// `number` tells the runners of one scratch folder apart, and counts from 0.
    pub fn start(scratch: &Path, number: usize) -> Result<Runner> {
        let folder = scratch.join(format!("run-{number}"));
        let input_path = scratch.join(format!("input-{number}"));
        let input = File::create(&input_path).context("cannot write to the scratch folder")?;
        let (ours, theirs) = UnixStream::pair()?;
        // A signal sends a stray byte down the socket, which tells the helper to stop at once.
        let hook = |&signal| pipe::register(signal, ours.try_clone()?);
        let signal_hooks = STOP_SIGNALS.iter().map(hook).collect::<Result<_, _>>()?;
        // Programs inherit the helper's variables. To set them for each job would slow every start.
        let mut command = Command::new(std::env::current_exe()?);
        environment::prepare(&mut command, &folder);
        let helper = command
            .args([Path::new(HELPER_ARGUMENT), &input_path, &folder])
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .context("cannot start a runner")?;
        let socket = BufReader::new(ours);
        Ok(Runner { helper, socket, scratch: scratch.to_owned(), input, signal_hooks })
    }

    /// A folder that goes when the pool does.
    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    /// The input is a file and not a pipe, so a program need not read it, and may open it again
    /// as `/dev/stdin`.
    pub fn run(&mut self, job: &Job, input: &str) -> Result<Output> {
        let written = self.input.write_all_at(input.as_bytes(), 0);
        written.context("cannot write an input to the scratch folder")?;
        self.input.set_len(input.len() as u64)?;
        let request = serde_json::to_string(job)? + "\n";
        self.socket.get_ref().write_all(request.as_bytes()).context("a runner stopped")?;

        let mut stdout = Vec::new();
        let mut stderr = Vec::new();
        let mut group = None;
        while let Ok((kind, body)) = receive(&mut self.socket) {
            match kind {
                Kind::Stdout => stdout.extend_from_slice(&body),
                Kind::Stderr => stderr.extend_from_slice(&body),
                Kind::Group => group = Pid::from_raw(serde_json::from_slice(&body)?),
                Kind::Done => {
                    let exit: Result<Exit, String> = serde_json::from_slice(&body)?;
                    return Ok(Output { exit: exit.map_err(Error::msg)?, stdout, stderr });
                }
            }
            cut_middle(&mut stderr);
        }
        // Only a helper that was killed outright leaves without a word, and so its program runs on.
        if let Some(group) = group {
            let _ = kill_process_group(group, Signal::KILL);
        }
        Err(Error::msg("a runner stopped"))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        for &hook in &self.signal_hooks {
            unregister(hook);
        }
        // Both fail only if the helper has gone already.
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let _ = self.helper.wait();
    }
}
