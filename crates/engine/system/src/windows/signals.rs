//! Ctrl-C and Ctrl-Break, which a console reports in a thread of their own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;

use anyhow::Result;

use crate::signals::INTERRUPTED_STATUS;

pub fn catch_into(interrupted: Arc<AtomicBool>) -> Result<()> {
    ctrlc::set_handler(move || {
        let is_second = interrupted.swap(true, Ordering::Relaxed);
        if is_second {
            std::process::exit(INTERRUPTED_STATUS.into());
        }
    })?;
    Ok(())
}
