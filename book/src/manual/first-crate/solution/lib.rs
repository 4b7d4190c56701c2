mod plain;

use studylog_problem::{entry, Code, Entry};

pub fn entry() -> Entry {
    entry!().with(Code::<String>::new().solution("plain", plain::solve))
}
