//! The judge's end of a runner.

use std::fs::{self, File};
use std::io::{BufReader, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{anyhow, bail, Context, Result};
use signal_hook::low_level::{pipe, unregister};
use signal_hook::SigId;

use super::helper::{ARGUMENT, DONE, STDERR, STDOUT};
use super::{Job, Output, Usage};
use crate::interrupt::SIGNALS;

/// How much of each end of standard error is kept.
const STDERR_KEPT: usize = 128 << 10;

const ENVIRONMENT: [(&str, &str); 5] = [
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUTF8", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("ASAN_OPTIONS", crate::sanitize::ASAN_OPTIONS),
    ("UBSAN_OPTIONS", crate::sanitize::UBSAN_OPTIONS),
];

pub struct Runner {
    helper: Child,
    line: BufReader<UnixStream>,
    input: File,
    alarms: Vec<SigId>,
}

impl Runner {
    pub fn start(scratch: &Path, number: usize) -> Result<Runner> {
        let (folder, input_path) =
            (scratch.join(format!("run-{number}")), scratch.join(format!("input-{number}")));
        fs::create_dir(&folder)?;
        let input = File::create(&input_path)?;
        let (ours, theirs) = UnixStream::pair()?;
        // A signal sends a stray byte down the line, which tells the helper to stop at once.
        let alarm = |&signal| pipe::register(signal, ours.try_clone()?);
        let alarms = SIGNALS.iter().map(alarm).collect::<Result<_, _>>()?;
        let helper = Command::new(std::env::current_exe()?)
            .args([Path::new(ARGUMENT), &input_path])
            .envs(ENVIRONMENT)
            .env("TMPDIR", &folder)
            .current_dir(&folder)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .context("cannot start a runner")?;
        Ok(Runner { helper, line: BufReader::new(ours), input, alarms })
    }

    /// The input is a file and not a pipe, so a program need not read it, and may open it again
    /// as `/dev/stdin`.
    pub fn run(&mut self, job: &Job, input: &str) -> Result<Output> {
        self.input.write_all_at(input.as_bytes(), 0)?;
        self.input.set_len(input.len() as u64)?;
        let request = serde_json::to_string(job)? + "\n";
        self.line.get_ref().write_all(request.as_bytes()).context("a runner stopped")?;

        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        loop {
            let (kind, bytes) = self.receive().context("a runner stopped")?;
            match kind {
                STDOUT => stdout.extend(bytes),
                STDERR => stderr.extend(bytes),
                DONE => {
                    let usage: Result<Usage, String> = serde_json::from_slice(&bytes)?;
                    let usage =
                        usage.map_err(|error| anyhow!("cannot run {}: {error}", job.command[0]))?;
                    return Ok(Output { usage, stdout, stderr });
                }
                _ => bail!("a runner sent an unknown message"),
            }
            if stderr.len() > 4 * STDERR_KEPT {
                stderr.drain(STDERR_KEPT..stderr.len() - STDERR_KEPT);
            }
        }
    }

    fn receive(&mut self) -> Result<(u8, Vec<u8>)> {
        let mut header = [0; 3];
        self.line.read_exact(&mut header)?;
        let mut bytes = vec![0; u16::from_le_bytes([header[1], header[2]]).into()];
        self.line.read_exact(&mut bytes)?;
        Ok((header[0], bytes))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        for &alarm in &self.alarms {
            unregister(alarm);
        }
        // Both fail only if the helper has gone already.
        let _ = self.line.get_ref().shutdown(Shutdown::Both);
        let _ = self.helper.wait();
    }
}
