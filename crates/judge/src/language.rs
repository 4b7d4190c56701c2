//! The languages, and what BOJ allows each.

use std::path::Path;

use anyhow::{bail, Result};
use studylog_problem::internal::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
    JavaScript,
}

/// What an idle JVM or Node.js holds here. BOJ's meter shows far less for them, so charging it
/// would fail right programs on a 32 MB problem.
const RUNTIME_MEGABYTES: u64 = 40;

impl Language {
    pub fn of(path: &Path) -> Result<Language> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        Ok(match extension.to_lowercase().as_str() {
            "c" if extension == "c" => Language::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Language::Cpp,
            "rs" => Language::Rust,
            "py" => Language::Python,
            "java" => Language::Java,
            "js" | "cjs" => Language::JavaScript,
            _ => bail!(
                "cannot tell the language of {path:?}: the name must end in \
                 .c, .cpp, .cc, .cxx, .rs, .py, .java or .js"
            ),
        })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Rust => "rs",
            Language::Python => "py",
            Language::Java => "java",
            Language::JavaScript => "js",
        }
    }

    /// A statement's limits, with this language's extra time and memory.
    pub fn allowance(self, Limits { seconds, megabytes }: Limits) -> Limits {
        let (seconds, megabytes) = match self {
            Language::C | Language::Cpp => (seconds, megabytes),
            Language::Rust => (seconds, megabytes + 16),
            Language::Java => (seconds * 2.0 + 1.0, megabytes * 2 + 16 + RUNTIME_MEGABYTES),
            Language::Python => (seconds * 3.0 + 2.0, megabytes * 2 + 32),
            Language::JavaScript => (seconds * 3.0 + 2.0, megabytes * 2 + RUNTIME_MEGABYTES),
        };
        Limits { seconds, megabytes }
    }

    /// The heap that a runtime may fill before it must collect, out of an allowance.
    pub(crate) fn heap_megabytes(allowance: Limits) -> u64 {
        allowance.megabytes - RUNTIME_MEGABYTES
    }

    /// Roughly the milliseconds that one short run takes. Searches are budgeted with this and not
    /// with a clock, so that they end at the same place every time.
    pub(crate) fn run_cost(self) -> usize {
        match self {
            Language::C | Language::Cpp | Language::Rust => 2,
            Language::Python => 15,
            Language::JavaScript => 30,
            Language::Java => 40,
        }
    }
}
