//! Ctrl-C becomes a request, so that work in hand can be cleaned up or completed.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{ensure, Result};
use signal_hook::consts::signal;
use signal_hook::flag;

/// The exit status of an interrupted command, as shells report it.
pub const INTERRUPTED_STATUS: u8 = 130;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The signals that ask a command to stop.
pub static STOP_SIGNALS: LazyLock<Vec<c_int>> = LazyLock::new(|| {
    let always = [signal::SIGINT, signal::SIGTERM];
    always.into_iter().chain(hangup()).collect()
});

/// SIGHUP, unless `nohup` has told this process to ignore it. A handler would undo that. Only Linux
/// has the file that tells, so elsewhere SIGHUP is left as it was found.
fn hangup() -> Option<c_int> {
    const SIGHUP: c_int = 1;
    if std::env::consts::OS != "linux" {
        return None;
    }
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    // One bit for each signal, from signal 1 up.
    let ignored = u128::from_str_radix(mask.trim(), 16).ok()?;
    let is_ignored = ignored & (1 << (SIGHUP - 1)) != 0;
    (!is_ignored).then_some(SIGHUP)
}

/// From now on the first stop signal only makes [`was_interrupted`] true. A second ends the program.
pub fn hold_signals() -> Result<()> {
    static IS_HELD: AtomicBool = AtomicBool::new(false);
    if !IS_HELD.swap(true, Ordering::Relaxed) {
        for &signal in STOP_SIGNALS.iter() {
            let status = INTERRUPTED_STATUS.into();
            flag::register_conditional_shutdown(signal, status, Arc::clone(&INTERRUPTED))?;
            flag::register(signal, Arc::clone(&INTERRUPTED))?;
        }
    }
    Ok(())
}

pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn ensure_not_interrupted() -> Result<()> {
    ensure!(!was_interrupted(), "interrupted");
    Ok(())
}
