//! The ways in which a program can be built.

use studylog_base::Language;
use studylog_system::{Os, OS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildMode {
    AsJudged,
    Unoptimised,
    /// With checks for undefined behaviour in C and C++, and for overflow in Rust and Java.
    Sanitized,
    /// For [`Program::profile`](crate::Program::profile).
    Profiled,
    /// For [`Program::trace`](crate::Program::trace).
    Traced,
}

impl BuildMode {
    /// In any other mode, a program is built as it is judged.
    pub fn is_offered_for(self, language: Language) -> bool {
        let is_java = language == Language::Java;
        match self {
            BuildMode::AsJudged => true,
            BuildMode::Unoptimised => language.is_c_or_cpp(),
            BuildMode::Sanitized => language.is_c_or_cpp() || is_java || language == Language::Rust,
            // `sampler.c` needs a timer's signal, and `addr2line` to read its report.
            BuildMode::Profiled if language.is_c_or_cpp() => OS == Os::Linux,
            BuildMode::Profiled | BuildMode::Traced => is_java || language.is_python(),
        }
    }
}
