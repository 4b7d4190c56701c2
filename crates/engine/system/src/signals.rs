//! Ctrl-C becomes a request, so that work in hand can be cleaned up or completed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{ensure, Result};

use crate::this_system::signals::catch_into;

/// The exit status of an interrupted command, as shells report it.
pub const INTERRUPTED_STATUS: u8 = 130;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on the first stop signal only makes [`was_interrupted`] true. A second ends the program.
pub fn hold_signals() -> Result<()> {
    static IS_HELD: AtomicBool = AtomicBool::new(false);
    if !IS_HELD.swap(true, Ordering::Relaxed) {
        catch_into(Arc::clone(&INTERRUPTED))?;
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
