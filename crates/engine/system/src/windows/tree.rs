//! A process with all that it starts, in a job object.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::Result;
use win32job::utils::{get_process_memory_info, ProcessMemoryCounters};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::calls;
use crate::meter::{Meter, Sample};

/// A process that has been stopped holds its files until it has gone, which may take this long.
const TIME_TO_GO: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub struct ProcessTree {
    pub child: Child,
    job: Job,
    /// The child may only be a launcher, as a virtual environment's `python.exe` is. An open handle
    /// keeps a process's peak memory readable after its end.
    descendants: HashMap<u32, OwnedHandle>,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<ProcessTree> {
        calls::turn_off_error_windows();
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // It joins the job before it can start another process. In a group of its own it gets no
        // Ctrl-C, which would look like a crash.
        let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let tree = ProcessTree { child, job, descendants: HashMap::new() };
        tree.job.assign_process(tree.child.as_raw_handle() as isize)?;
        calls::resume(tree.child.as_handle())?;
        Ok(tree)
    }

    /// Returns whether the child has ended.
    pub(super) fn wait(&self, timeout: Duration) -> bool {
        calls::wait(self.child.as_handle(), timeout)
    }

    pub(super) fn measure(&mut self, meter: &mut Meter) -> Result<()> {
        self.find_descendants();
        let cpu = self.cpu_time();
        meter.usage.is_untimed = cpu.is_none();
        let cpu = cpu.unwrap_or_default();

        let mut bytes = 0;
        for memory in self.memory_of_each() {
            meter.raise_to(cpu, memory.peak_working_set_size as u64);
            // The working set counts shared pages, and the private bytes count untouched ones.
            bytes += memory.working_set_size.min(memory.private_usage) as u64;
        }
        meter.raise_to(cpu, 0);
        if meter.wants_sample() {
            meter.add(Sample { time: Instant::now(), cpu, bytes, is_asleep: true }, false)?;
        }
        Ok(())
    }

    /// `None` if the system keeps no accounts, as under Wine.
    fn cpu_time(&self) -> Option<Duration> {
        let accounts = self.job.query_basic_and_io_accounting_info().ok()?;
        // No process can start without a page fault, so accounts with none are not kept up.
        if accounts.total_page_fault_count == 0 {
            return None;
        }
        Some(accounts.total_user_time + accounts.total_kernel_time)
    }

    fn find_descendants(&mut self) {
        for id in self.job.query_process_id_list().unwrap_or_default() {
            let id = id as u32;
            if id != self.child.id() && !self.descendants.contains_key(&id) {
                self.descendants.extend(calls::open_process(id).map(|handle| (id, handle)));
            }
        }
    }

    fn handles(&self) -> impl Iterator<Item = BorrowedHandle<'_>> {
        self.descendants.values().map(AsHandle::as_handle).chain([self.child.as_handle()])
    }

    fn memory_of_each(&self) -> impl Iterator<Item = ProcessMemoryCounters> + '_ {
        self.handles().flat_map(|handle| get_process_memory_info(handle.as_raw_handle() as isize))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.find_descendants();
        let _ = calls::terminate(&self.job);
        // This is for a child that could not join the job.
        let _ = self.child.kill();
        for handle in self.handles() {
            calls::wait(handle, TIME_TO_GO);
        }
    }
}
