//! A running program and whatever it has started, as Linux shows them in `/proc`.
//!
//! A process may end at any moment, so a file that cannot be read is no error: it has gone.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use crate::meter::Sample;

/// The states of a thread that matter here, by the letters that `ps` shows.
const RUNNABLE: char = 'R';
const WAITING_FOR_THE_SYSTEM: char = 'D';
const ENDED: char = 'Z';

struct Process {
    pid: Pid,
    parent: i32,
    state: char,
    /// With that of the children that it has waited for.
    cpu: Duration,
    resident_bytes: u64,
}

impl Process {
    fn read(pid: Pid) -> Option<Process> {
        Process::read_from(Path::new(&format!("/proc/{}", pid.as_raw_pid())))
    }

    /// `folder` is a process's or a thread's.
    fn read_from(folder: &Path) -> Option<Process> {
        let pid = Pid::from_raw(folder.file_name()?.to_str()?.parse().ok()?)?;
        let bytes = fs::read(folder.join("stat")).ok()?;
        // The second field is the program's name in brackets, and may hold any bytes.
        let after_name = bytes.rsplit(|&byte| byte == b')').next()?;
        let fields: Vec<&str> = str::from_utf8(after_name).ok()?.split_ascii_whitespace().collect();
        // Numbered as in `man proc_pid_stat`.
        let field = |number: usize| fields.get(number - 3).copied();
        let count = |number: usize| field(number)?.parse::<u64>().ok();
        let ticks = count(14)? + count(15)? + count(16)? + count(17)?;
        Some(Process {
            pid,
            parent: field(4)?.parse().ok()?,
            state: field(3)?.chars().next()?,
            cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            resident_bytes: count(24)? * page_size() as u64,
        })
    }

    /// Its memory, with each shared page divided among the processes that share it.
    ///
    /// Pages of files are left out, since the rest of the machine shares those too.
    fn share_of_memory(&self) -> u64 {
        // After `vfork`, a parent waits in this state while its child shows the very same memory.
        if self.state == WAITING_FOR_THE_SYSTEM {
            return 0;
        }
        let path = format!("/proc/{}/smaps_rollup", self.pid.as_raw_pid());
        let bytes = |line: &str| {
            bytes_in(line.strip_prefix("Pss_Anon:").or(line.strip_prefix("Pss_Shmem:"))?)
        };
        fs::read_to_string(path).unwrap_or_default().lines().filter_map(bytes).sum()
    }

    fn threads(&self) -> impl Iterator<Item = Process> {
        read_all(&format!("/proc/{}/task", self.pid.as_raw_pid())).into_iter()
    }
}

/// The CPU time and the bytes of one process, unless it has gone.
pub fn glance(pid: Pid) -> Option<(Duration, u64)> {
    Process::read(pid).map(|process| (process.cpu, process.resident_bytes))
}

pub fn sample(program: Pid, limit_bytes: u64) -> Sample {
    // Taken first: the program is only known to have slept until the looking began.
    let time = Instant::now();
    let processes = descendants();
    let resident: u64 = processes.iter().map(|process| process.resident_bytes).sum();
    // That sum counts a shared page once for each process. The true one is slow to read, so it is
    // read only when it could matter.
    let mut bytes = 0;
    if processes.len() > 1 && resident > limit_bytes {
        bytes = processes.iter().map(Process::share_of_memory).sum();
    }
    let cpu = processes.iter().map(|process| process.cpu).sum();
    Sample { time, cpu, bytes, is_asleep: is_asleep(program, &processes) }
}

fn read_all(folder: &str) -> Vec<Process> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Process::read_from(&entry.path())).collect()
}

/// This helper's children, their children, and so on.
fn descendants() -> Vec<Process> {
    let mut others = read_all("/proc");
    let mut found = Vec::new();
    let mut parents = vec![process::getpid()];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |other| other.parent == parent.as_raw_pid()) {
            parents.push(child.pid);
            found.push(child);
        }
    }
    found
}

/// Whether the program is still there, and no thread of any of its processes wants to run.
fn is_asleep(program: Pid, processes: &[Process]) -> bool {
    let mut is_alive = false;
    for process in processes {
        for thread in process.threads() {
            if thread.state == RUNNABLE || thread.state == WAITING_FOR_THE_SYSTEM {
                return false;
            }
            is_alive |= process.pid == program && thread.state != ENDED;
        }
    }
    is_alive
}

/// The most memory that this helper has held.
pub fn own_peak_bytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let amount = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    amount.and_then(bytes_in).unwrap_or_default()
}

/// `amount` is such as ` 120 kB`.
fn bytes_in(amount: &str) -> Option<u64> {
    let kilobytes: u64 = amount.trim_end_matches("kB").trim().parse().ok()?;
    Some(kilobytes << 10)
}

/// Has the system kill a process once it has used so much CPU time.
pub fn limit_cpu(pid: Pid, seconds: u64) {
    let limit = Rlimit { current: Some(seconds), maximum: Some(seconds) };
    // It fails if the process has ended, or has a lower limit already.
    let _ = process::prlimit(Some(pid), Resource::Cpu, limit);
}

/// From now on, a process whose parent dies becomes our child, even if it has left its group.
pub fn prepare() -> std::io::Result<()> {
    Ok(process::set_child_subreaper(Some(process::getpid()))?)
}

pub fn kill_orphans() {
    // Waiting fails once there is no child at all, which is the usual case.
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            for orphan in descendants() {
                let _ = process::kill_process(orphan.pid, Signal::KILL);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
