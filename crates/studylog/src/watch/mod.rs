//! `judge --watch`: judges again whenever a file is saved.
//!
//! Each run is a process of its own: this program, started again. So it reads every file afresh, and
//! can be stopped at any moment, after which its runners clean up.

mod files;

use std::convert::Infallible;
use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use studylog_signals::hold_signals;
use tempfile::TempDir;

pub use files::Watched;

use crate::output::tell;

/// The hidden option that makes `judge` one run of a watch. It names the file that takes a failing
/// input from one run to the next.
pub const RUN_OPTION: &str = "internal-last-failure";

/// It ends only with an error, such as Ctrl-C.
pub fn watch(watched: &Watched) -> Result<Infallible> {
    hold_signals()?;
    let this_program = env::current_exe()?;
    let folder = TempDir::new().context("cannot make a scratch folder")?;
    let last_failure = folder.path().join("last-failure");
    let mut seen = watched.once_settled()?;
    loop {
        let mut run = Run::start(&this_program, &last_failure)?;
        let mut is_running = true;
        watched.until_changed(&seen, || {
            if is_running && run.has_ended() {
                is_running = false;
                tell("\nWaiting for a save. Ctrl-C ends this.");
            }
        })?;
        drop(run);

        let now = watched.once_settled()?;
        // The input may have come from a case or a generator that has now been put right.
        if now.helpers != seen.helpers {
            let _ = fs::remove_file(&last_failure);
        }
        seen = now;
        let dropped = if is_running { "; the run before is dropped" } else { "" };
        tell(&format!("\n======== Saved, so judging again{dropped} ========"));
    }
}

/// It is stopped when it is dropped.
struct Run(Child);

impl Run {
    fn start(this_program: &Path, last_failure: &Path) -> Result<Run> {
        let mut arguments = Vec::from_iter(env::args_os().skip(1));
        // Straight after `judge`, since all that follows a `--` would be taken for a file.
        arguments.splice(1..1, [OsString::from(format!("--{RUN_OPTION}")), last_failure.into()]);
        let child = Command::new(this_program).args(arguments).stdin(Stdio::null()).spawn();
        Ok(Run(child.context("cannot start the judge")?))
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

/// The input that an earlier run has failed on, if there is one.
pub fn read_last_failure(file: &Path) -> Option<String> {
    fs::read_to_string(file).ok()
}

/// The run may be stopped halfway through this, and half an input must not be left.
pub fn keep_last_failure(file: &Path, input: &str) {
    let draft = file.with_extension("draft");
    // Without it, the next run only takes longer to find the mistake.
    let _ = fs::write(&draft, input).and_then(|()| fs::rename(&draft, file));
}
