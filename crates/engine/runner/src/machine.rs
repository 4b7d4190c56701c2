//! Tells trouble with this machine from a fault of the program.
//!
//! A compiler that meets a full disk exits just as it does for a missing semicolon. Only its words
//! differ. Everything is run in an English locale, so the words are known.

use studylog_base::Limits;
use studylog_system::{stack_cap, Os, OS};

/// What stops any program, whatever it does.
const FOR_ANY_PROGRAM: [&str; 6] = [
    "No space left on device",
    "There is not enough space on the disk",
    "Disk quota exceeded",
    "error while loading shared libraries",
    "Error occurred during initialization of VM",
    "insufficient memory for the Java Runtime Environment",
];

/// A learner's program can bring these on itself, but a compiler cannot be made to by a slip.
const FOR_A_COMPILER: [&str; 12] = [
    "Cannot allocate memory",
    "out of memory allocating",
    "virtual memory exhausted",
    "signal terminated program",
    "terminated with signal",
    "failed due to signal",
    "internal compiler error",
    "File too large",
    "Too many open files",
    "Resource temporarily unavailable",
    "Read-only file system",
    "Input/output error",
];

/// What a program says if it needs a part of Linux that the judge has, and Windows has not.
const MISSING_FROM_WINDOWS: [&str; 6] = [
    "No module named 'resource'",
    "No module named 'fcntl'",
    "module 'signal' has no attribute",
    "sys/mman.h: No such file",
    "sys/resource.h: No such file",
    "sys/syscall.h: No such file",
];

fn for_any_program() -> impl Iterator<Item = &'static &'static str> {
    let on_this_system = if OS == Os::Windows { &MISSING_FROM_WINDOWS[..] } else { &[] };
    FOR_ANY_PROGRAM.iter().chain(on_this_system)
}

/// The line of a failed program's output that blames the machine.
pub fn trouble_in_run(output: &str) -> Option<&str> {
    output.lines().find(|line| for_any_program().any(|words| line.contains(words)))
}

/// The line of a failed compiler's output that blames the machine. A compiler quotes the source,
/// so words that stand in `source` prove nothing.
pub fn trouble_in_build<'a>(output: &'a str, source: &str) -> Option<&'a str> {
    let known = for_any_program().chain(&FOR_A_COMPILER);
    let telling: Vec<_> = known.filter(|words| !source.contains(*words)).collect();
    output.lines().find(|line| telling.iter().any(|words| line.contains(*words)))
}

/// A judge lets the stack grow to the memory limit. After `ulimit -s`, and on macOS and Windows, we cannot.
pub fn caps_stack_below(limits: Limits) -> bool {
    stack_cap().is_some_and(|cap| cap < limits.megabytes << 20)
}
