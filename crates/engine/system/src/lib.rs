//! All that differs between Linux, macOS and Windows, behind one interface.
//!
//! A [`Runner`] runs one [`Job`] under limits, and leaves nothing of it behind. The functions are for
//! files, locks and the terminal. No other crate has code that only one system compiles. Where a
//! compiler's flag or a piece of advice differs, the caller looks at [`OS`].
//!
//! The crate is not a stable interface.

pub mod environment;
mod job;
mod meter;
pub mod signals;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod this_system;

use std::panic::resume_unwind;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use job::{Crash, CrashCause, Ending, Exit, FileUse, Job, Output, Usage, SCRATCH_PREFIX};
pub use this_system::files::{
    is_ours, link_to_folder, lock_folder, make_executable, make_private, patiently, stamp,
};
pub use this_system::{
    as_argument, command_line, serve_if_asked, stack_cap, take_stdout, with_plain_newlines,
    ProcessTree, Runner, END_OF_INPUT,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    Linux,
    MacOs,
    Windows,
}

pub const OS: Os = if cfg!(windows) {
    Os::Windows
} else if cfg!(target_os = "macos") {
    Os::MacOs
} else {
    Os::Linux
};

/// Runs the work of `main`. A solution on the shelf may recurse deeply, and only on Linux can the
/// runner give the main thread as much stack as a judge does.
pub fn with_ample_stack(work: fn() -> ExitCode) -> ExitCode {
    if OS == Os::Linux {
        return work();
    }
    let builder = thread::Builder::new().name("main".to_owned()).stack_size(1 << 30);
    match builder.spawn(work) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
        Err(_) => work(),
    }
}

/// What tells one state of a file from another, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stamp {
    size: u64,
    /// This tells the file from another that has taken its name.
    number: u64,
    /// The time since 1970. Unlike the time of the last write, an editor does not set it back.
    pub changed: Duration,
}
