//! Follows one child from its start to its end: passes its output on, and stops it at a limit.
//!
//! One `poll` waits for everything that can happen: output, the child's end, or a reason to stop.
//! However the wait ends, the child and all that it started are dead before this returns.

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use rustix::event::{poll, PollFd, PollFlags, Timespec};
use rustix::io::{ioctl_fionread, retry_on_intr};
use rustix::process::{kill_process_group, waitid, Pid, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGBUS, SIGCHLD, SIGKILL, SIGQUIT, SIGSEGV, SIGTERM};
use signal_hook::low_level::{pipe, signal_name};
use wait4::Wait4;

use super::protocol::{send, Kind};
use super::signals::STOP_SIGNALS;
use super::tree;
use crate::job::{Crash, CrashCause, Ending, Job, Usage, STDERR_LIMIT};
use crate::meter::{Meter, TICK};

/// How far two of the system's counts of the same memory may differ.
const COUNTING_ERROR: u64 = 1 << 20;

pub struct Supervisor<'a> {
    /// It is buffered, so that a short run wakes the judge only once.
    pub outbox: BufWriter<&'a UnixStream>,
    /// Readable once a child has ended.
    child_signals: UnixStream,
    /// Readable once this helper has been told to stop.
    stop_signals: UnixStream,
    /// The running child's pipes, until it closes them.
    pipes: Vec<Pipe>,
    has_too_much_output: bool,
}

struct Pipe {
    file: File,
    kind: Kind,
    /// The bytes that it may still carry.
    room: usize,
}

impl Pipe {
    fn new(end: impl Into<OwnedFd>, kind: Kind, room: usize) -> Pipe {
        Pipe { file: File::from(end.into()), kind, room }
    }
}

/// What one wait brought.
#[derive(PartialEq)]
enum Event {
    Nothing,
    Output,
    ChildSignal,
}

impl<'a> Supervisor<'a> {
    pub fn new(socket: &'a UnixStream) -> Result<Self> {
        let (child_signals, writer) = UnixStream::pair()?;
        pipe::register(SIGCHLD, writer)?;
        let (stop_signals, writer) = UnixStream::pair()?;
        for &signal in STOP_SIGNALS.iter().chain(&[SIGQUIT]) {
            pipe::register(signal, writer.try_clone()?)?;
        }
        Ok(Supervisor {
            outbox: BufWriter::with_capacity(64 << 10, socket),
            child_signals,
            stop_signals,
            pipes: Vec::new(),
            has_too_much_output: false,
        })
    }

    pub fn follow(&mut self, mut child: Child, job: &Job) -> Result<(Ending, Usage)> {
        let pid = Pid::from_child(&child);
        let stdout = child.stdout.take().map(|end| Pipe::new(end, Kind::Stdout, job.output_limit));
        let stderr = child.stderr.take().map(|end| Pipe::new(end, Kind::Stderr, STDERR_LIMIT));
        self.pipes = stdout.into_iter().chain(stderr).collect();
        self.has_too_much_output = false;
        let measured = self.until_over(pid, job);

        // The child is not reaped yet, so its number cannot belong to anyone else.
        let _ = kill_process_group(pid, Signal::KILL);
        let _ = child.kill();
        let waited = child.wait4();
        tree::kill_orphans();
        let measured = measured?;
        let waited = waited?;
        while !self.pipes.is_empty() && !self.has_too_much_output {
            if self.wait(Duration::ZERO)? == Event::Nothing {
                break;
            }
        }

        // The system's count is exact, but leaves out children that were never waited for.
        let usage = Usage {
            cpu: measured.cpu.max(waited.rusage.utime + waited.rusage.stime),
            peak_bytes: measured.peak_bytes.max(believable_peak(waited.rusage.maxrss, job)),
            ..measured
        };
        let own_ending = match waited.status.code() {
            Some(code) => Ending::Exited(code),
            None => Ending::Crashed(crash_by(waited.status.signal().unwrap_or_default())),
        };
        let flood = self.has_too_much_output.then_some(Ending::TooMuchOutput);
        Ok((flood.or(usage.limit_passed(job.limits)).unwrap_or(own_ending), usage))
    }

    /// Returns once the child has ended or has passed a limit, with what it was seen to use.
    fn until_over(&mut self, pid: Pid, job: &Job) -> Result<Usage> {
        let mut meter = Meter::start();
        let mut last_tick = Instant::now();
        let mut has_precautions = false;
        while !self.has_too_much_output && meter.usage.limit_passed(job.limits).is_none() {
            if self.wait(TICK)? == Event::ChildSignal && has_ended(pid) {
                break;
            }
            if last_tick.elapsed() < TICK {
                continue;
            }
            if !has_precautions {
                self.take_precautions(pid, job)?;
                has_precautions = true;
            }
            if let Some((cpu, bytes)) = tree::glance(pid) {
                meter.raise_to(cpu, bytes);
            }
            if meter.wants_sample() {
                let has_unread_output = self.has_unread_output();
                meter.add(tree::sample(pid, job.limits.megabytes << 20), has_unread_output)?;
            }
            last_tick = Instant::now();
        }
        Ok(meter.usage)
    }

    /// SIGKILL would give this helper no chance to stop the child. Then the judge must, or, if it
    /// is killed too, the system.
    fn take_precautions(&mut self, pid: Pid, job: &Job) -> Result<()> {
        // The system counts more coarsely than we do, and must not be the first to stop it.
        tree::limit_cpu(pid, 2 * job.limits.seconds.ceil() as u64 + 1);
        send(&mut self.outbox, Kind::Group, &serde_json::to_vec(&pid.as_raw_pid())?)?;
        Ok(self.outbox.flush()?)
    }

    fn has_unread_output(&self) -> bool {
        self.pipes.iter().any(|pipe| ioctl_fionread(&pipe.file).is_ok_and(|bytes| bytes > 0))
    }

    /// Waits for something to happen, and passes any output on.
    fn wait(&mut self, timeout: Duration) -> Result<Event> {
        let sockets = [*self.outbox.get_ref(), &self.stop_signals, &self.child_signals];
        let mut watched = Vec::from(sockets.map(|socket| PollFd::new(socket, PollFlags::IN)));
        watched.extend(self.pipes.iter().map(|pipe| PollFd::new(&pipe.file, PollFlags::IN)));
        let timeout = Timespec::try_from(timeout)?;
        retry_on_intr(|| poll(&mut watched, Some(&timeout)))?;
        let ready: Vec<bool> = watched.iter().map(|it| !it.revents().is_empty()).collect();
        let [from_judge, stop_signal, child_signal, ref pipes @ ..] = ready[..] else {
            unreachable!("three sockets are always watched")
        };
        // The judge says nothing during a job, unless it is interrupted or gone.
        ensure!(!from_judge && !stop_signal, "a runner was told to stop");

        // Backwards, since a closed pipe leaves the list.
        for index in (0..pipes.len()).rev().filter(|&index| pipes[index]) {
            self.pass_on(index)?;
        }
        if child_signal {
            let _count = self.child_signals.read(&mut [0; 64])?;
            return Ok(Event::ChildSignal);
        }
        Ok(if pipes.contains(&true) { Event::Output } else { Event::Nothing })
    }

    fn pass_on(&mut self, index: usize) -> Result<()> {
        let pipe = &mut self.pipes[index];
        let mut buffer = [0; 16 << 10];
        let length = pipe.file.read(&mut buffer)?;
        if length == 0 {
            self.pipes.remove(index);
            return Ok(());
        }
        self.has_too_much_output |= length > pipe.room;
        pipe.room = pipe.room.saturating_sub(length);
        Ok(send(&mut self.outbox, pipe.kind, &buffer[..length])?)
    }
}

fn crash_by(signal: i32) -> Crash {
    let cause = match signal {
        // A system that is short of memory sends SIGKILL, and a user's `kill` sends SIGTERM.
        SIGKILL | SIGTERM => CrashCause::Outside,
        SIGSEGV | SIGBUS => CrashCause::MaybeTheStack,
        _ => CrashCause::Own,
    };
    let name = signal_name(signal).unwrap_or("a signal");
    Crash { description: format!("was killed by {name}"), cause }
}

/// The system's count of a child's peak memory starts at this helper's own, which is several megabytes.
/// A count that is no higher says nothing of the child, and must not fail it under a very low limit.
fn believable_peak(counted: u64, job: &Job) -> u64 {
    let limit = job.limits.megabytes << 20;
    let may_be_ours = || counted <= tree::own_peak_bytes() + COUNTING_ERROR;
    if counted > limit && may_be_ours() {
        return limit;
    }
    counted
}

/// Only looks, and leaves the child to be reaped later.
fn has_ended(pid: Pid) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(waitid(WaitId::Pid(pid), options), Ok(None))
}
