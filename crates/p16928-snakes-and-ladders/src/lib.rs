//! Snakes and ladders (뱀과 사다리 게임): the fewest rolls, if you may choose each one.

#[cfg(feature = "failed-attempts")]
mod attempts;
mod cases;
mod input;
mod plain;
#[cfg(all(test, feature = "failed-attempts"))]
mod story;

use studylog_problem::{entry, Code, Entry};

pub fn entry() -> Entry {
    let code =
        Code::new().solution("plain", plain::solve).suite(cases::suite).smaller(cases::smaller);
    #[cfg(feature = "failed-attempts")]
    let code = code.attempts(attempts::all());
    entry!().with(code)
}
