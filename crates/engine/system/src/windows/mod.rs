//! Windows.
//!
//! Each program runs in a *job object*, which holds all the processes that it starts and counts their
//! CPU time. Windows stops them when the job object is closed, even if the judge has been killed.

#[allow(unsafe_code)]
mod calls;
mod ending;
pub mod files;
mod runner;
mod scratch;
pub mod signals;
mod tree;

use std::fs::File;
use std::io;
use std::os::windows::io::AsHandle;
use std::path::Path;

pub use runner::Runner;
pub use tree::ProcessTree;

pub const END_OF_INPUT: &str = "Ctrl-Z and Enter on an empty line";

/// A runner needs no helper process here.
pub fn serve_if_asked() {}

/// A program's own file says how much stack it has, and no parent can give it more. This is the usual size.
pub fn stack_cap() -> Option<u64> {
    Some(1 << 20)
}

/// The scratch folder's path has the user's name in it. gcc and Java take their arguments in the
/// system's code page, which may lack those letters, and they print them in it. So they get a relative path.
pub fn as_argument(word: &str, scratch: &Path) -> String {
    word.replace(&*scratch.to_string_lossy(), "..")
}

/// Most runtimes print each newline as CRLF.
pub fn with_plain_newlines(output: Vec<u8>) -> Vec<u8> {
    let mut plain = Vec::with_capacity(output.len());
    for line in output.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\r\n") {
            Some(text) => {
                plain.extend_from_slice(text);
                plain.push(b'\n');
            }
            None => plain.extend_from_slice(line),
        }
    }
    plain
}

/// Both `cmd` and PowerShell take double quotes, and no file's name holds one.
pub fn command_line(words: &[&str]) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_.:/\\=~".contains(letter);
    let quoted = |word: &&str| {
        if !word.is_empty() && word.chars().all(is_plain) {
            return (*word).to_owned();
        }
        format!("\"{word}\"")
    };
    Vec::from_iter(words.iter().map(quoted)).join(" ")
}

pub fn take_stdout() -> io::Result<File> {
    let stdout = io::stdout().as_handle().try_clone_to_owned()?;
    calls::send_stdout_to_stderr()?;
    Ok(File::from(stdout))
}
