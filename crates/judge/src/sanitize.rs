//! Finds the lines of a C or C++ program that have undefined behaviour.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use studylog_problem::internal::{Case, Limits, Problem};
use studylog_problem::Verdict;

use crate::shrink::Shrinker;
use crate::{Finding, Pool, Program};

/// Every check goes on after a report: a harmless first one would hide the one that matters.
pub const FLAGS: &[&str] = &[
    "-O1",
    "-g1",
    "-w",
    "-fsanitize=address,undefined",
    "-fsanitize-recover=all",
    "-D_GLIBCXX_SANITIZE_VECTOR",
    // Older sanitizers crash at random under a recent kernel's address randomisation.
    "-no-pie",
];

/// Global arrays are left to the bounds check, which names the index and the array's type.
#[cfg(unix)]
pub const ASAN_OPTIONS: &str = "halt_on_error=0:detect_leaks=0:report_globals=0:print_legend=0:\
                                handle_abort=1:malloc_context_size=0:allocator_may_return_null=1";
#[cfg(unix)]
pub const UBSAN_OPTIONS: &str = "print_stacktrace=0";

const SEARCH_TIME: Duration = Duration::from_millis(2500);
const SHRINK_TIME: Duration = Duration::from_secs(4);
const SHRINK_FUEL: usize = 4000;

/// The checks cost time and memory, which the program must not be charged for.
pub fn limits(stated: Limits) -> Limits {
    Limits { seconds: stated.seconds, megabytes: stated.megabytes * 3 + 512 }
}

/// Tries `cases` in order for as long as there is time. Returns the findings and the number tried.
pub fn findings(
    pool: &Pool,
    checked: &Program,
    cases: &[&Case],
    problem: Option<&Problem>,
) -> Result<(Vec<Finding>, usize)> {
    let lines_of = |stderr: &str| bad_lines(stderr, &checked.alias.1);
    pool.stage("Checking", cases.len());
    let deadline = Instant::now() + SEARCH_TIME;
    let runs =
        pool.map(cases.iter().take_while(|_| Instant::now() < deadline), |runner, case| {
            let ran = checked.check(runner, case)?;
            Ok((lines_of(&ran.stderr), ran.verdict == Verdict::TimeLimit))
        })?;

    // For each line, the smallest case that shows it, if possible one that ends in time.
    let mut smallest = BTreeMap::new();
    for (case, (lines, is_slow)) in cases.iter().zip(&runs) {
        for (&line, message) in lines {
            let this = (*is_slow, case.input.len(), &case.name, message, *case);
            let best = smallest.entry(line).or_insert(this);
            if (this.0, this.1, this.2) < (best.0, best.1, best.2) {
                *best = this;
            }
        }
    }

    let shares = smallest.len();
    let mut findings = Vec::new();
    for (line, (is_slow, _, _, message, case)) in smallest {
        let mut found = (case.clone(), message.clone());
        if let Some(problem) = problem.filter(|_| !is_slow) {
            let (fuel, patience) = (SHRINK_FUEL / shares, SHRINK_TIME / shares as u32);
            let shrinker = Shrinker { pool, problem, fuel, run_cost: 10, patience };
            let shrunk = shrinker.shrink(found, &[], |runner, case| {
                Ok(lines_of(&checked.check(runner, case)?.stderr).remove(&line))
            })?;
            found = (shrunk.case, shrunk.evidence);
        }
        findings.push(Finding { line, message: found.1, input: found.0.input });
    }
    Ok((findings, runs.len()))
}

/// The first message for each line of `file` that the sanitizers blame.
fn bad_lines(stderr: &str, file: &str) -> BTreeMap<usize, String> {
    let place = format!(" {file}:");
    let line_in = |text: &str| {
        let text = format!(" {text}");
        let digits = text.rsplit_once(&place)?.1.split(|c: char| !c.is_ascii_digit()).next();
        digits?.parse::<usize>().ok()
    };
    let mut lines = BTreeMap::new();
    // A report from inside a library belongs to the first frame of its stack that is in `file`.
    let mut unplaced = None;
    for text in stderr.lines() {
        let mut line = None;
        if let Some((before, message)) = text.split_once(": runtime error: ") {
            (unplaced, line) = (Some(without_addresses(message)), line_in(before));
        } else if let Some((_, report)) = text.split_once("ERROR: AddressSanitizer: ") {
            unplaced = Some(explained(report));
        } else if text.trim_start().starts_with('#') {
            line = line_in(text);
        } else if text.is_empty() {
            unplaced = None;
        }
        if let Some((line, message)) = line.and_then(|line| Some((line, unplaced.take()?))) {
            lines.entry(line).or_insert(message);
        }
    }
    lines
}

/// Addresses change from run to run, and tell a learner nothing.
fn without_addresses(message: &str) -> String {
    message.split(' ').filter(|word| !word.starts_with("0x")).collect::<Vec<_>>().join(" ")
}

fn explained(report: &str) -> String {
    let kind = report.split([' ', ':']).next().unwrap_or_default();
    let meaning = match kind {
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
";
        let lines = bad_lines(stderr, "a.cpp");
        assert_eq!(Vec::from_iter(lines.keys()), [&9, &57]);
        assert_eq!(lines[&57], "index -1 out of bounds for type 'int [100]'");
    }
}
