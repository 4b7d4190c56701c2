//! 1916 Cheapest route (최소비용 구하기): the lowest total fare from one city to another.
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
