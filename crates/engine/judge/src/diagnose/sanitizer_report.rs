//! Reads what the sanitizers print, and finds the lines of the learner's file that they blame.
//!
//! Some reports begin with a file and a line. The others are followed by a stack, and belong to its
//! first frame that is in the learner's file, since the frames above that are a library's.

use std::collections::BTreeMap;

pub struct Blame {
    pub message: String,
    /// Whether the line was found from a stack.
    pub needs_stack: bool,
}

/// The first report for each line of `file`.
pub fn bad_lines(stderr: &str, file: &str) -> BTreeMap<usize, Blame> {
    let mut lines = BTreeMap::new();
    // The message of a report whose stack is being read.
    let mut unplaced = None;
    for text in stderr.lines() {
        if let Some((place, message)) = text.split_once(": runtime error: ") {
            unplaced = None;
            if let Some(line) = line_in(place, file) {
                let message = without_addresses(message);
                lines.entry(line).or_insert(Blame { message, needs_stack: false });
            }
        } else if let Some((_, report)) = text.split_once("ERROR: AddressSanitizer: ") {
            unplaced = Some(explain_bad_access(report));
        } else if let Some((_, condition)) = text.split_once("library check failed: ") {
            unplaced = Some(explain_library_check(condition));
        } else if text.is_empty() {
            unplaced = None;
        } else if is_frame(text) {
            let Some(line) = line_in(text, file) else { continue };
            let Some(message) = unplaced.take() else { continue };
            lines.entry(line).or_insert(Blame { message, needs_stack: true });
        }
    }
    lines
}

/// Under MinGW, a stack comes straight from `addr2line`, which does not number the frames.
fn is_frame(text: &str) -> bool {
    ["#", "0x", "(inlined by)"].iter().any(|start| text.trim_start().starts_with(start))
}

/// The number after `file:` in `text`.
fn line_in(text: &str, file: &str) -> Option<usize> {
    let (before, after) = text.rsplit_once(&format!("{file}:"))?;
    // Otherwise it is a file of the same name in another folder.
    if before.ends_with(std::path::is_separator) {
        return None;
    }
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Addresses change from run to run, and tell a learner nothing.
fn without_addresses(message: &str) -> String {
    message.split(' ').filter(|word| !word.starts_with("0x")).collect::<Vec<_>>().join(" ")
}

fn explain_bad_access(report: &str) -> String {
    let kind = report.split([' ', ':']).next().unwrap_or_default();
    let meaning = match kind {
        "global-buffer-overflow" => "an index outside a global array",
        "heap-buffer-overflow" | "container-overflow" => {
            "an index outside a vector or an allocated block"
        }
        "stack-buffer-overflow" | "stack-buffer-underflow" | "dynamic-stack-buffer-overflow" => {
            "an index outside a local array"
        }
        "heap-use-after-free" => "memory used after it was freed, often through an old reference",
        "stack-overflow" => "recursion that is too deep",
        "SEGV" => "an access to memory that the program does not own",
        "ABRT" => "the program aborted",
        _ => return kind.to_owned(),
    };
    format!("{meaning} ({kind})")
}

/// gcc's library gives its own code, such as `__n < this->size()`, and libc++ gives a sentence.
fn explain_library_check(condition: &str) -> String {
    let about_an_index = ["< this->size()", "< size()", "<= size()", "of bounds", "of-bounds"];
    if condition == "text too long" {
        "text that is too long for the array that it is read into, with its final '\\0'".to_owned()
    } else if condition.contains("empty") {
        "an element taken from an empty container".to_owned()
    } else if about_an_index.iter().any(|words| condition.contains(words)) {
        "an index outside a vector, std::array, string or deque".to_owned()
    } else {
        format!("a rule of the standard library is broken: {condition}")
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn each_line_gets_its_first_report() {
        let stderr = "\
debug: a.cpp:1
a.cpp:57:17: runtime error: index -1 out of bounds for type 'int [100]'
a.cpp:57:17: runtime error: load of address 0x00400 with insufficient space
==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020
READ of size 4 at 0x6020 thread T0
    #0 0x4012 in std::vector<int>::back() /usr/include/c++/12/bits/stl_vector.h:1231
    #1 0x4013 in solve() a.cpp:9
    #2 0x4014 in main a.cpp:20

freed by thread T0 here:
    #0 0x4015 in main a.cpp:18

library check failed: __n < this->size()
    #0 0x4016 in __sanitizer_print_stack_trace
    #1 0x4017 in main a.cpp:30:7
";
        let lines = bad_lines(stderr, "a.cpp");
        assert_eq!(Vec::from_iter(lines.keys()), [&9, &30, &57]);
        assert_eq!(lines[&57].message, "index -1 out of bounds for type 'int [100]'");
        assert!(lines[&30].message.starts_with("an index outside a vector"));
        assert!(lines[&9].needs_stack && !lines[&57].needs_stack);
    }
}
