mod cases;
mod plain;

use studylog_problem::{entry, Code, Entry};

pub fn entry() -> Entry {
    let code = Code::new().solution("plain", plain::solve);
    entry!().with(code.suite(cases::suite).smaller(cases::smaller))
}
