//! Linux and macOS.
//!
//! Each runner has a small helper process: this program, started again. A child's peak memory
//! starts at its parent's, so the judge itself must not be the parent. And a helper that outlives
//! a killed judge can still clean up.

mod client;
pub mod files;
mod helper;
mod protocol;
pub mod signals;
mod supervise;
#[cfg_attr(target_os = "linux", path = "tree_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "tree_macos.rs")]
mod tree;

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use rustix::process::{kill_process_group, Pid, Signal};

pub use client::Runner;
pub use helper::{serve_if_asked, stack_cap};

/// How to end what is typed into a terminal.
pub const END_OF_INPUT: &str = "Ctrl-D on an empty line";

/// A process that runs without limits. When this is dropped, it is stopped with all that it has started.
#[derive(Debug)]
pub struct ProcessTree {
    pub child: Child,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<ProcessTree> {
        Ok(ProcessTree { child: command.process_group(0).spawn()? })
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These fail only if it has gone already.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A word as a program gets it, which runs in a folder directly below `scratch`.
pub fn as_argument(word: &str, _scratch: &Path) -> String {
    word.to_owned()
}

/// A program's output, as it would be on Linux.
pub fn with_plain_newlines(output: Vec<u8>) -> Vec<u8> {
    output
}

/// A command as the user would type it.
pub fn command_line(words: &[&str]) -> String {
    // Only a zero byte cannot be quoted, and no argument holds one.
    shlex::try_join(words.iter().copied()).unwrap_or_default()
}

/// Returns standard output. From now on, `println!` writes to standard error.
pub fn take_stdout() -> io::Result<File> {
    let stdout = io::stdout().as_fd().try_clone_to_owned()?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    Ok(File::from(stdout))
}
