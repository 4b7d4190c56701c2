//! The ways in: a file or standard input, and a question to the user.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};
use studylog_base::text::{decode, read_bytes, read_file, with_plain_line_ends, Encoding};

use crate::output::tell;

/// `-` means standard input. Returns what to call it in a message, and its text with plain line ends.
pub fn read_file_or_stdin(path: &Path, saved_as: Option<Encoding>) -> Result<(String, String)> {
    let (place, bytes) = match is_stdin(path) {
        true => ("standard input".to_owned(), read_bytes(io::stdin())),
        false => (path.display().to_string(), read_file(path)),
    };
    let text = bytes.and_then(|bytes| Ok(decode(&bytes, saved_as)?.into_owned()));
    Ok((place.clone(), with_plain_line_ends(text.context(place)?)))
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn is_typed(path: &Path) -> bool {
    is_stdin(path) && io::stdin().is_terminal()
}

/// No answer means no.
pub fn agrees(question: &str) -> Result<bool> {
    tell(&format!("{question} [y/N]"));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
