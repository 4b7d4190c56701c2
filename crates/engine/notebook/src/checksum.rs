//! The checksums that a log stores. They are the same in every release.

use std::hash::Hasher;

use fnv::FnvHasher;
use studylog_base::comments::bare_code;
use studylog_base::{Bundle, Language};

pub fn checksum(parts: &[&[u8]]) -> u64 {
    let mut hasher = FnvHasher::default();
    for part in parts {
        hasher.write(&(part.len() as u64).to_le_bytes());
        hasher.write(part);
    }
    hasher.finish()
}

/// A checksum as the TOML files have it.
pub fn stored_checksum(parts: &[&[u8]]) -> String {
    format!("{:016x}", checksum(parts))
}

/// It is the same however a text is spaced.
pub fn checksum_of_words(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    for word in text.split_ascii_whitespace() {
        hasher.write(word.as_bytes());
        hasher.write(b" ");
    }
    hasher.finish()
}

/// Tells one program from another, by its own file and by those that it uses. Their names do not count.
pub fn identity_of(program: &Bundle) -> String {
    let mut files = Vec::from_iter(&program.files);
    files.sort_by_key(|(path, bytes)| (*path != program.main, bytes));
    let contents = Vec::from_iter(files.iter().map(|(_, bytes)| &bytes[..]));
    stored_checksum(&contents)
}

/// The same, but comments do not count either. Unlike the others, it is never stored.
pub(crate) fn checksum_of_code(program: &Bundle, language: Option<Language>) -> String {
    let mut bare = program.clone();
    if let Some(language) = language {
        bare.files.iter_mut().for_each(|(_, bytes)| *bytes = bare_code(bytes, language));
    }
    identity_of(&bare)
}
