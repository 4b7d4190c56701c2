//! A running program and whatever it has started. Only Linux lets us see and adopt them all.

use std::time::Duration;

#[derive(Default)]
pub struct Measure {
    pub cpu: Duration,
    pub bytes: u64,
    pub is_runnable: bool,
}

#[cfg(target_os = "linux")]
pub use linux::{adopt_orphans, kill_orphans, measure};
#[cfg(not(target_os = "linux"))]
pub use other::{adopt_orphans, kill_orphans, measure};

#[cfg(target_os = "linux")]
mod linux {
    use procfs::process::{all_processes, Process, Stat};
    use rustix::process::{
        getpid, kill_process, set_child_subreaper, wait, Pid, Signal, WaitOptions,
    };

    use super::{Duration, Measure};

    /// A process whose parent dies becomes our child, even if it has left its group.
    pub fn adopt_orphans() -> std::io::Result<()> {
        Ok(set_child_subreaper(Some(getpid()))?)
    }

    pub fn kill_orphans() {
        // Waiting fails once there is no child at all, which is the usual case.
        while let Ok(reaped) = wait(WaitOptions::NOHANG) {
            if reaped.is_none() {
                for pid in descendants().iter().filter_map(|stat| Pid::from_raw(stat.pid)) {
                    let _ = kill_process(pid, Signal::KILL);
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    pub fn measure(pid: Pid, with_children: bool) -> Measure {
        let stats = if with_children {
            descendants()
        } else {
            Vec::from_iter(Process::new(pid.as_raw_pid()).and_then(|it| it.stat()))
        };
        let ticks: u64 =
            stats.iter().map(|it| it.utime + it.stime + (it.cutime + it.cstime) as u64).sum();
        Measure {
            cpu: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
            bytes: stats.iter().map(|stat| stat.rss * procfs::page_size()).sum(),
            is_runnable: stats.iter().any(|stat| stat.state == 'R'),
        }
    }

    fn descendants() -> Vec<Stat> {
        let processes = all_processes().into_iter().flatten().flatten();
        let mut others: Vec<Stat> = processes.filter_map(|process| process.stat().ok()).collect();
        let (mut found, mut parents) = (Vec::new(), vec![getpid().as_raw_pid()]);
        while let Some(parent) = parents.pop() {
            for child in others.extract_if(.., |stat| stat.ppid == parent) {
                parents.push(child.pid);
                found.push(child);
            }
        }
        found
    }
}

/// Every moment counts as idle here, so the wall clock stops a program that runs too long.
#[cfg(not(target_os = "linux"))]
mod other {
    pub fn adopt_orphans() -> std::io::Result<()> {
        Ok(())
    }

    pub fn kill_orphans() {}

    pub fn measure(_pid: rustix::process::Pid, _with_children: bool) -> super::Measure {
        super::Measure::default()
    }
}
