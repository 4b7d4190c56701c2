//! 1520 Downhill routes (내리막 길): how many routes cross a map and only ever go down.
//!
//! The shelf has its limits and its description, and takes its answers from `plain`.

#[cfg(feature = "failed-attempts")]
mod attempts;
mod cases;
mod plain;
#[cfg(all(test, feature = "failed-attempts"))]
mod story;

use studylog_problem::{entry, Code, Entry};

pub fn entry() -> Entry {
    let code = Code::<String>::new().solution("plain", plain::solve).suite(cases::suite);
    #[cfg(feature = "failed-attempts")]
    let code = code.attempts(attempts::all());
    entry!().with(code)
}
