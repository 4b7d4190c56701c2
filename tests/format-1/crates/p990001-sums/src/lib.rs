//! Problem 990001. Its title, link and limits are in `data/problem.toml`.

use studylog_problem::{entry, Entry};

pub fn entry() -> Entry {
    // To solve it, write `pub fn solve(input: &str) -> String` in `src/plain.rs`,
    // add `mod plain;` above, import `Code`, and end the line below with
    // `.with(Code::<String>::new().solution("plain", plain::solve))`.
    entry!()
}
