//! Ctrl-C becomes a request, so that work in hand can be cleaned up or completed.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::Result;
use signal_hook::consts::signal;
use signal_hook::flag;

pub(crate) const SIGNALS: &[c_int] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
];

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on the first such signal only makes [`was_interrupted`] true. A second ends the program.
pub fn hold_signals() -> Result<()> {
    static IS_HELD: AtomicBool = AtomicBool::new(false);
    if !IS_HELD.swap(true, Ordering::Relaxed) {
        for &signal in SIGNALS {
            flag::register_conditional_shutdown(signal, 130, Arc::clone(&INTERRUPTED))?;
            flag::register(signal, Arc::clone(&INTERRUPTED))?;
        }
    }
    Ok(())
}

pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
