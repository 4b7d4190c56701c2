//! Break one wall (벽 부수고 이동하기): the shortest walk across a map, through one wall at most.

#[cfg(feature = "failed-attempts")]
mod attempts;
mod cases;
mod fast;
mod input;
mod plain;
#[cfg(all(test, feature = "failed-attempts"))]
mod story;

use studylog_problem::{entry, Code, Entry};

pub fn entry() -> Entry {
    let code = Code::new()
        .solution("plain", plain::solve)
        .solution("fast", fast::solve)
        .suite(cases::suite)
        .smaller(cases::smaller);
    #[cfg(feature = "failed-attempts")]
    let code = code.attempts(attempts::all());
    entry!().with(code)
}
