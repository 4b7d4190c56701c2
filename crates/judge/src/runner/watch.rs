//! Follows one child from its start to its end: passes its output on, and stops it at a limit.

use std::fs::File;
use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use rustix::event::{poll, PollFd, PollFlags, Timespec};
use rustix::io::retry_on_intr;
use rustix::process::{kill_process_group, waitid, Pid, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

use super::helper::{Helper, STDERR, STDOUT};
use super::{family, Ending, Job, Usage};

/// A program that ends within one tick is never measured while it runs.
const TICK: Duration = Duration::from_millis(10);
/// How often its children are counted too, which means reading the whole process table.
const CENSUS: Duration = Duration::from_millis(100);
const STDERR_LIMIT: usize = 64 << 20;

pub fn to_the_end(helper: &Helper, job: &Job, mut child: Child) -> Result<Usage> {
    let pid = Pid::from_child(&child);
    let stdout = child.stdout.take().map(|pipe| Stream::of(pipe, STDOUT, job.output_limit));
    let stderr = child.stderr.take().map(|pipe| Stream::of(pipe, STDERR, STDERR_LIMIT));
    let mut watch = Watch { helper, pid, streams: stdout.into_iter().chain(stderr).collect() };
    let stopped = watch.until_over(job);

    // The child is not reaped yet, so its number cannot belong to anyone else.
    let _ = kill_process_group(pid, Signal::KILL);
    let _ = child.kill();
    let waited = child.wait4();
    family::kill_orphans();
    let (mut stopped, waited) = (stopped?, waited?);
    while stopped.is_none() && !watch.streams.is_empty() && watch.pump(Duration::ZERO)?.is_some() {
        stopped = watch.is_flooded().then_some(Ending::Flooded);
    }

    let (cpu, peak_bytes) = (waited.rusage.utime + waited.rusage.stime, waited.rusage.maxrss);
    let natural = match waited.status.code() {
        Some(code) => Ending::Exited(code),
        None => Ending::Signalled(waited.status.signal().unwrap_or_default()),
    };
    let ending = stopped.or(past_limits(job, cpu, peak_bytes)).unwrap_or(natural);
    Ok(Usage { ending, cpu, peak_bytes })
}

fn past_limits(job: &Job, cpu: Duration, bytes: u64) -> Option<Ending> {
    if bytes > job.limits.megabytes << 20 {
        Some(Ending::OutOfMemory)
    } else {
        (cpu.as_secs_f64() > job.limits.seconds).then_some(Ending::OutOfTime)
    }
}

struct Stream {
    pipe: File,
    kind: u8,
    /// The bytes that it may still carry. `None` once it has carried too many.
    room: Option<usize>,
}

impl Stream {
    fn of(pipe: impl Into<OwnedFd>, kind: u8, limit: usize) -> Self {
        Stream { pipe: File::from(pipe.into()), kind, room: Some(limit) }
    }
}

struct Watch<'a> {
    helper: &'a Helper,
    pid: Pid,
    streams: Vec<Stream>,
}

impl Watch<'_> {
    /// Returns why the child must be stopped, or `None` once it has ended by itself.
    fn until_over(&mut self, job: &Job) -> Result<Option<Ending>> {
        let started = Instant::now();
        let (mut last_tick, mut last_census) = (started, started);
        let (mut last_cpu, mut idle) = (Duration::ZERO, Duration::ZERO);
        loop {
            let has_ended = self.pump(TICK)? == Some(true);
            if self.is_flooded() {
                return Ok(Some(Ending::Flooded));
            } else if has_ended {
                return Ok(None);
            } else if last_tick.elapsed() < TICK {
                continue;
            }
            last_tick = Instant::now();
            let is_census = last_census.elapsed() >= CENSUS;
            let now = family::measure(self.pid, is_census);
            if let Some(ending) = past_limits(job, now.cpu, now.bytes) {
                return Ok(Some(ending));
            }
            if is_census {
                // Waiting for a busy machine's CPU is not the program's fault, so it is not idling.
                if now.cpu == last_cpu && !now.is_runnable {
                    idle += last_census.elapsed();
                }
                (last_census, last_cpu) = (last_tick, now.cpu);
                let patience = Duration::from_secs_f64(job.limits.seconds + 1.0);
                if idle > patience || started.elapsed() > 10 * patience {
                    return Ok(Some(Ending::Idle));
                }
            }
        }
    }

    fn is_flooded(&self) -> bool {
        self.streams.iter().any(|stream| stream.room.is_none())
    }

    /// Waits for news, and passes output on. Returns whether the child has ended, if there is news.
    fn pump(&mut self, patience: Duration) -> Result<Option<bool>> {
        let Helper { line, child_ended } = self.helper;
        let mut watched =
            vec![PollFd::new(line, PollFlags::IN), PollFd::new(child_ended, PollFlags::IN)];
        watched.extend(self.streams.iter().map(|stream| PollFd::new(&stream.pipe, PollFlags::IN)));
        let patience = Timespec::try_from(patience)?;
        if retry_on_intr(|| poll(&mut watched, Some(&patience)))? == 0 {
            return Ok(None);
        }
        let ready: Vec<bool> = watched.iter().map(|it| !it.revents().is_empty()).collect();
        ensure!(!ready[0], "the judge has stopped");

        let mut buffer = [0; 16 << 10];
        for index in (0..self.streams.len()).rev().filter(|index| ready[2 + index]) {
            let stream = &mut self.streams[index];
            let length = stream.pipe.read(&mut buffer)?;
            if length == 0 {
                self.streams.remove(index);
            } else {
                stream.room = stream.room.and_then(|room| room.checked_sub(length));
                self.helper.send(stream.kind, &buffer[..length])?;
            }
        }
        if !ready[1] {
            return Ok(Some(false));
        }
        let _signals = (&self.helper.child_ended).read(&mut buffer)?;
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(Some(!matches!(waitid(WaitId::Pid(self.pid), only_look), Ok(None))))
    }
}
