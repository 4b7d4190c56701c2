//! From the bytes that people save to text.
//!
//! A byte that cannot be decoded is never replaced: two different answers would then compare equal.
//! Nor is the encoding ever guessed. Text is UTF-8, unless a byte-order mark or the user says what
//! else it is.

use std::borrow::Cow;
use std::fmt::Write;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, MAIN_SEPARATOR};
use std::str::FromStr;

use anyhow::{bail, ensure, Context, Error, Result};
use encoding_rs::UTF_8;
use serde::{Deserialize, Serialize};

/// The most bytes that are read from any one file or stream.
pub const SIZE_LIMIT: usize = 64 << 20;

/// How every message about undecoded bytes ends.
pub const ENCODING_HINT: &str = "save it as UTF-8, or say how it was saved, as in --encoding cp949";

/// How the files that are not UTF-8 were saved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Encoding> {
        // Korean Windows, Java and Python use names that the web's list of labels lacks.
        let is_korean =
            ["cp949", "ms949", "uhc", "euckr", "euc_kr"].contains(&&*label.to_lowercase());
        let label = if is_korean { "euc-kr" } else { label };
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Encoding).context("not a known encoding; try cp949, utf-16le or windows-1252")
    }
}

impl TryFrom<String> for Encoding {
    type Error = Error;

    fn try_from(label: String) -> Result<Encoding> {
        label.parse()
    }
}

impl From<Encoding> for String {
    fn from(encoding: Encoding) -> String {
        encoding.0.name().to_owned()
    }
}

/// Reads to the end, but gives up as soon as the limit is passed.
pub fn read_bytes(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= SIZE_LIMIT, "over the limit of {} MiB", SIZE_LIMIT >> 20);
    Ok(bytes)
}

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    read_bytes(File::open(path)?)
}

pub fn read_text(path: &Path, saved_as: Option<Encoding>) -> Result<String> {
    let read = || anyhow::Ok(decode(&read_file(path)?, saved_as)?.into_owned());
    read().with_context(|| format!("cannot read {path:?}"))
}

/// The text of a file, without its byte-order mark. `saved_as` is for one that is not UTF-8.
pub fn decode(bytes: &[u8], saved_as: Option<Encoding>) -> Result<Cow<'_, str>> {
    // UTF-16 digits are valid UTF-8 too, but with a zero byte beside each.
    let is_utf8 = || str::from_utf8(bytes).is_ok_and(|text| !text.contains('\0'));
    let (encoding, body) = match (encoding_rs::Encoding::for_bom(bytes), saved_as) {
        (Some((marked, length)), _) => (marked, &bytes[length..]),
        (None, Some(Encoding(named))) if !is_utf8() => (named, bytes),
        (None, _) => (UTF_8, bytes),
    };
    let (text, has_bad_bytes) = encoding.decode_without_bom_handling(body);
    if has_bad_bytes {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        bail!("line {line} is not {}; {ENCODING_HINT}", encoding.name());
    }
    Ok(text)
}

/// Any bytes, for showing only. Those that are not UTF-8 are spelled out, as in `\xb0`.
pub fn visible(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        shown += chunk.valid();
        // Writing to a string cannot fail.
        let _ = write!(shown, "{}", chunk.invalid().escape_ascii());
    }
    Cow::Owned(shown)
}

/// Whether `bytes` could not be read as they are meant without `saved_as`.
pub fn needs_encoding(bytes: &[u8], saved_as: Option<Encoding>) -> bool {
    decode(bytes, None).ok() != decode(bytes, saved_as).ok()
}

/// What a line that is added to `text` should end in.
pub fn line_end_of(text: &str) -> &'static str {
    if text.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    }
}

/// `text` with every line ending in `\n`, whether it ended in CRLF, in a lone CR, or in nothing.
pub fn with_plain_line_ends(mut text: String) -> String {
    if text.contains('\r') {
        // Converting a file to CRLF twice leaves two CRs on each line.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// A path as a log stores it and as a page links to it, which is with slashes on every system.
pub fn with_slashes(path: impl AsRef<Path>) -> String {
    path.as_ref().to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Whether a letter can be part of a name in a program or a description.
pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The names, keywords and numbers in a piece of code, in their order.
pub fn words_in_code(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty())
}

/// Tells texts apart without keeping them.
pub fn hash_of(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    const GA_IN_CP949: &[u8] = b"1\n\xb0\xa1";

    #[test]
    fn undecodable_bytes_are_refused_with_their_line() {
        let error = decode(GA_IN_CP949, None).unwrap_err().to_string();
        assert!(error.starts_with("line 2 is not UTF-8") && error.contains("--encoding"));
        assert!(decode(b"\xb0", "cp949".parse().ok()).is_err(), "half a character");
        assert_eq!(visible(GA_IN_CP949), "1\n\\xb0\\xa1");
    }

    #[test]
    fn a_named_encoding_applies_only_to_what_is_not_utf8() {
        let korean = "CP949".parse().ok();
        assert_eq!(decode(GA_IN_CP949, korean).unwrap(), "1\n가");
        assert_eq!(decode("각각".as_bytes(), korean).unwrap(), "각각");
        assert_eq!(decode(b"\xff\xfe7\0", korean).unwrap(), "7");
        assert_eq!(decode(b"7\0", "utf-16le".parse().ok()).unwrap(), "7");
    }

    #[test]
    fn every_kind_of_line_end_becomes_a_newline() {
        assert_eq!(with_plain_line_ends("a\r\nb\rc\r\r\n\nd".into()), "a\nb\nc\n\nd\n");
        assert_eq!(with_plain_line_ends(String::new()), "");
    }
}
