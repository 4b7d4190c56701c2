//! Runs a program again and again in a process that has already started.
//!
//! On a short input, nearly all the time of Python, Java or Node.js goes on starting the runtime. A
//! *warm* run saves that, but it is only a likeness of a *fresh* one. So it can show that a program
//! passes a case, and never that it fails one. Whatever goes wrong with a warm run, the caller gets
//! `None`, and runs the program fresh. The two are compared wherever both have been made.

mod audit;
mod host;
mod program;
mod recipe;

use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::Instant;

use studylog_base::Limits;
use studylog_system::{Ending, Exit, FileUse, Job, Output, Runner, Usage};

use crate::pool::locked;
use audit::Audit;
pub use host::serve_as_host;
use host::{Host, Reply};
pub use recipe::Recipe;

/// In bytes. On a longer input the start of the runtime matters less, and its limits matter more.
pub const LONGEST_WARM_INPUT: usize = 16 << 10;
/// A warm run counts only if it takes at most this share of the time limit.
const SHARE_OF_TIME: f64 = 0.25;

type Environment = Vec<(String, String)>;

/// The hosts of one program. All the clones of the program share them.
#[derive(Debug)]
pub struct Warm {
    recipe: Recipe,
    /// The command of a fresh run, without any argument that is added for one run.
    fresh_command: Vec<String>,
    limits: Limits,
    host_command: OnceLock<Vec<String>>,
    idle_hosts: Mutex<Vec<(Environment, Host)>>,
    audit: Mutex<Audit>,
}

impl Warm {
    pub fn new(recipe: Recipe, fresh_command: Vec<String>, limits: Limits) -> Warm {
        Warm {
            recipe,
            fresh_command,
            limits,
            host_command: OnceLock::new(),
            idle_hosts: Mutex::default(),
            audit: Mutex::default(),
        }
    }

    pub fn audit(&self) -> MutexGuard<'_, Audit> {
        locked(&self.audit)
    }

    /// `None` unless the program has ended normally, and well within its limits.
    pub fn run(
        &self,
        runner: &mut Runner,
        job: &Job,
        command: &[String],
        input: &str,
    ) -> Option<Output> {
        let mut job = job.clone();
        if self.recipe.ignores_hash_seed() {
            job.environment.retain(|(name, _)| name != "PYTHONHASHSEED");
        }
        let Some(mut host) = self.take_host(runner, &job) else {
            self.audit().give_up();
            return None;
        };
        let start = Instant::now();
        let reply = host.run(&job, &command[self.fresh_command.len()..], input)?;
        let is_in_time = start.elapsed().as_secs_f64() <= job.limits.seconds * SHARE_OF_TIME;
        locked(&self.idle_hosts).push((job.environment, host));

        let (Reply::Ended { cpu, output }, true) = (reply, is_in_time) else { return None };
        let exit = Exit {
            ending: Ending::Exited(0),
            usage: Usage { cpu, ..Usage::default() },
            files: FileUse { has_read_input: true, left_behind: None },
        };
        Some(Output { exit, stdout: output, stderr: Vec::new() })
    }

    fn take_host(&self, runner: &mut Runner, job: &Job) -> Option<Host> {
        let mut idle_hosts = locked(&self.idle_hosts);
        if let Some(index) = idle_hosts.iter().position(|(it, _)| *it == job.environment) {
            let (_, host) = idle_hosts.swap_remove(index);
            return Some(host);
        }
        drop(idle_hosts);
        let command = self.host_command.get_or_init(|| {
            self.recipe.command(runner, &self.fresh_command, self.limits).unwrap_or_default()
        });
        Host::start(command, job, runner.scratch())
    }
}
