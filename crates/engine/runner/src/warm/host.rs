//! The judge's end of a *host*: a process that runs one program again and again.
//!
//! The hosts of Python, Java and JavaScript are in the crate's `tools` folder. Each prints `ready`, and
//! then answers requests until its standard input ends. A request is a line and then the input:
//!
//! ```text
//! INPUT_BYTES OUTPUT_LIMIT MEMORY_LIMIT ARGUMENT…
//! ```
//!
//! | Reply | Means |
//! |---|---|
//! | `ended MICROSECONDS OUTPUT_BYTES`, and then the output | The program ended with status 0 |
//! | `failed` | It did not, or it passed a limit, or it did something that the host cannot follow |
//!
//! A host that is no longer fit for another run ends without a reply.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use studylog_system::{as_argument, environment, with_plain_newlines, Job, ProcessTree};
use tempfile::TempDir;

/// A longer output is left to a fresh run.
const OUTPUT_LIMIT: usize = 1 << 20;
const LONGEST_START: Duration = Duration::from_secs(10);
/// A host that has not replied after this long is stopped.
const LONGEST_RUN: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct Host {
    _processes: ProcessTree,
    requests: ChildStdin,
    replies: Receiver<Reply>,
    /// Where its runs take place.
    folder: TempDir,
}

pub enum Reply {
    Ready,
    Ended { cpu: Duration, output: Vec<u8> },
    Failed,
}

impl Host {
    /// `None` if the command does not work as a host.
    pub fn start(command: &[String], job: &Job, scratch: &Path) -> Option<Host> {
        let folder = TempDir::with_prefix_in("host-", scratch).ok()?;
        let mut starter = Command::new(command.first()?);
        environment::prepare(&mut starter, folder.path());
        starter
            .args(command[1..].iter().map(|word| as_argument(word, scratch)))
            .current_dir(&folder)
            .envs(job.environment.iter().cloned())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut processes = ProcessTree::spawn(&mut starter).ok()?;
        let requests = processes.child.stdin.take()?;
        let mut pipe = BufReader::new(processes.child.stdout.take()?);

        // A pipe cannot be read with a timeout, but a channel can.
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_reply(&mut pipe)).try_for_each(|reply| sender.send(reply))
        });
        let host = Host { _processes: processes, requests, replies, folder };
        matches!(host.replies.recv_timeout(LONGEST_START), Ok(Reply::Ready)).then_some(host)
    }

    /// `None` if the host is of no further use.
    pub fn run(&mut self, job: &Job, arguments: &[String], input: &str) -> Option<Reply> {
        let output_limit = job.output_limit.min(OUTPUT_LIMIT);
        // A warm run's memory is only a rough guide to a fresh one's, so it must stay well inside.
        let memory_limit = (job.limits.megabytes << 20) / 2;
        let words = arguments.join(" ");
        let line = format!("{} {output_limit} {memory_limit} {words}", input.len());
        self.requests.write_all(format!("{}\n{input}", line.trim_end()).as_bytes()).ok()?;
        let reply = self.replies.recv_timeout(LONGEST_RUN).ok()?;
        // The next run would find a file that this one has left.
        let is_folder_empty = fs::read_dir(&self.folder).ok()?.next().is_none();
        is_folder_empty.then_some(reply)
    }
}

/// `None` once the host has ended, or has printed anything that is no reply.
fn read_reply(pipe: &mut impl BufRead) -> Option<Reply> {
    let mut line = String::new();
    pipe.by_ref().take(100).read_line(&mut line).ok()?;
    match Vec::from_iter(line.split_whitespace())[..] {
        ["ready"] => Some(Reply::Ready),
        ["failed"] => Some(Reply::Failed),
        ["ended", microseconds, length] => {
            let cpu = Duration::from_micros(microseconds.parse().ok()?);
            let length = length.parse().ok().filter(|&length| length <= OUTPUT_LIMIT)?;
            let mut output = vec![0; length];
            pipe.read_exact(&mut output).ok()?;
            Some(Reply::Ended { cpu, output: with_plain_newlines(output) })
        }
        _ => None,
    }
}

/// Makes this process the host of a function that is built in. `solve` may decline an input.
pub fn serve_as_host(solve: impl Fn(&str) -> Option<String>) -> anyhow::Result<()> {
    let mut requests = io::stdin().lock();
    let mut replies = io::stdout().lock();
    writeln!(replies, "ready")?;
    let mut line = String::new();
    while requests.read_line(&mut line)? > 0 {
        let mut input = vec![0; line.split(' ').next().unwrap_or_default().parse()?];
        requests.read_exact(&mut input)?;
        let start = Instant::now();
        let reply = match solve(str::from_utf8(&input)?) {
            Some(output) => {
                format!("ended {} {}\n{output}", start.elapsed().as_micros(), output.len())
            }
            None => "failed\n".to_owned(),
        };
        replies.write_all(reply.as_bytes())?;
        replies.flush()?;
        line.clear();
    }
    Ok(())
}
