//! A running program and whatever it has started, on macOS, which has no `/proc`.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use rustix::process::Pid;
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::meter::Sample;

thread_local! {
    /// The table is kept, since a process takes far longer to read for the first time.
    static PROCESSES: RefCell<Option<System>> = RefCell::new(System::new().ok());
}

fn with_fresh_table<T>(which: ProcessesToUpdate, read: impl FnOnce(&System) -> T) -> Option<T> {
    PROCESSES.with_borrow_mut(|table| {
        let table = table.as_mut()?;
        let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        table.refresh_processes_specifics(which, true, figures);
        Some(read(table))
    })
}

fn in_table(pid: Pid) -> sysinfo::Pid {
    sysinfo::Pid::from_u32(pid.as_raw_pid() as u32)
}

fn cpu_time(process: &Process) -> Duration {
    Duration::from_millis(process.accumulated_cpu_time())
}

/// The CPU time and the bytes of one process, unless it has gone.
pub fn glance(pid: Pid) -> Option<(Duration, u64)> {
    let pid = in_table(pid);
    with_fresh_table(ProcessesToUpdate::Some(&[pid]), |table| {
        let process = table.process(pid)?;
        Some((cpu_time(process), process.memory()))
    })?
}

pub fn sample(program: Pid, _limit_bytes: u64) -> Sample {
    let mut sample =
        Sample { time: Instant::now(), cpu: Duration::ZERO, bytes: 0, is_asleep: true };
    with_fresh_table(ProcessesToUpdate::All, |table| {
        let mut family = Vec::from_iter(table.process(in_table(program)));
        while let Some(process) = family.pop() {
            sample.cpu += cpu_time(process);
            // A sum would count each page that a fork shares with its parent twice.
            sample.bytes = sample.bytes.max(process.memory());
            let others = table.processes().values();
            family.extend(others.filter(|other| other.parent() == Some(process.pid())));
        }
    });
    sample
}

/// macOS cannot limit another process, so the helper alone stops a program.
pub fn limit_cpu(_pid: Pid, _seconds: u64) {}

/// A program that cannot be measured must not be run.
pub fn prepare() -> std::io::Result<()> {
    if PROCESSES.with_borrow(Option::is_none) {
        return Err(std::io::Error::other("macOS does not give out its table of processes"));
    }
    Ok(())
}

/// macOS gives an orphan to `launchd`, so a process that has left its group is out of our reach.
pub fn kill_orphans() {}

/// On macOS, a child's peak memory does not start at its parent's.
pub fn own_peak_bytes() -> u64 {
    0
}
