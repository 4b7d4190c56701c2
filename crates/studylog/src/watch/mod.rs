//! `judge --watch`: judges again whenever a file is saved.
//!
//! Each run is a process of its own: this program, started again. So it reads every file afresh, and
//! can be stopped at any moment, after which its runners clean up.

mod files;

use std::convert::Infallible;
use std::env;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use studylog_system::signals::hold_signals;

pub use files::Watched;

use crate::output::tell;

/// Each run of a watch is the same command again, and is told so by this variable.
const ONE_RUN: &str = "STUDYLOG_INTERNAL_WATCH";

pub fn is_one_run() -> bool {
    env::var_os(ONE_RUN).is_some()
}

/// It ends only with an error, such as Ctrl-C.
pub fn watch(watched: &Watched) -> Result<Infallible> {
    hold_signals()?;
    let this_program = env::current_exe()?;
    let mut seen = watched.once_settled()?;
    loop {
        let mut run = Run::start(&this_program)?;
        let mut is_running = true;
        watched.until_changed(&seen, || {
            if is_running && run.has_ended() {
                is_running = false;
                tell("\nWaiting for a save. Ctrl-C ends this.");
            }
        })?;
        drop(run);

        seen = watched.once_settled()?;
        let dropped = if is_running { "; the run before is dropped" } else { "" };
        tell(&format!("\n======== Saved, so judging again{dropped} ========"));
    }
}

/// It is stopped when it is dropped.
struct Run(Child);

impl Run {
    fn start(this_program: &Path) -> Result<Run> {
        let mut command = Command::new(this_program);
        command.args(env::args_os().skip(1)).env(ONE_RUN, "1").stdin(Stdio::null());
        Ok(Run(command.spawn().context("cannot start the judge")?))
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        // Both fail only if it has gone already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
