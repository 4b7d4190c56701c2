//! 1629 Multiplication (곱셈): the remainder of a huge power.
//!
//! The shelf has its limits and its description, and takes its answers from `plain`.

#[cfg(feature = "failed-attempts")]
mod attempts;
mod plain;
#[cfg(all(test, feature = "failed-attempts"))]
mod story;

use studylog_problem::{entry, Code, Entry};

pub fn entry() -> Entry {
    let code = Code::<String>::new().solution("plain", plain::solve);
    #[cfg(feature = "failed-attempts")]
    let code = code.attempts(attempts::all());
    entry!().with(code)
}
