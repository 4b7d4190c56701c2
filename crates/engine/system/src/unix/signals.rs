//! The signals by which a user or the system stops a command.

use std::ffi::c_int;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::flag;

use crate::signals::INTERRUPTED_STATUS;

/// The signals that ask a command to stop.
pub static STOP_SIGNALS: LazyLock<Vec<c_int>> = LazyLock::new(|| {
    let always = [SIGINT, SIGTERM];
    always.into_iter().chain(hangup()).collect()
});

/// SIGHUP, unless `nohup` has told this process to ignore it. A handler would undo that. Only Linux
/// has the file that tells, so elsewhere SIGHUP is left as it was found.
fn hangup() -> Option<c_int> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    // One bit for each signal, from signal 1 up.
    let ignored = u128::from_str_radix(mask.trim(), 16).ok()?;
    let is_ignored = ignored & (1 << (SIGHUP - 1)) != 0;
    (!is_ignored).then_some(SIGHUP)
}

pub fn catch_into(interrupted: Arc<AtomicBool>) -> Result<()> {
    let status = INTERRUPTED_STATUS.into();
    for &signal in STOP_SIGNALS.iter() {
        flag::register_conditional_shutdown(signal, status, Arc::clone(&interrupted))?;
        flag::register(signal, Arc::clone(&interrupted))?;
    }
    Ok(())
}
