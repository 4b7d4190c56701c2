//! Text as people save it, and answers as a judge compares them.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{ensure, Result};

/// The most bytes that are read from any one file or stream.
pub const INPUT_LIMIT: u64 = 64 << 20;

/// Reads to the end, but gives up as soon as the limit is passed.
pub fn read_bytes(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(INPUT_LIMIT + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= INPUT_LIMIT, "over the limit of {} MiB", INPUT_LIMIT >> 20);
    Ok(bytes)
}

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    read_bytes(File::open(path)?)
}

/// UTF-8, or the UTF-16 that a byte-order mark announces. Other bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// An answer without what a judge ignores: space at a line's end, and blank lines at the end.
pub fn tidy(answer: &str) -> String {
    answer.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

pub fn same_answer(one: &str, other: &str) -> bool {
    let lines = |answer| str::trim_end(answer).lines().map(str::trim_end);
    lines(one).eq(lines(other))
}

/// An input that has no validator, with every line ending in `\n`.
pub fn plain_text(text: &str) -> String {
    studylog_kit::parse(text).unwrap_or_default()
}
