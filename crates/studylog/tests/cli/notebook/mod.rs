//! A learner's log, of either kind. The problem is `class:sum`: add two numbers.

mod correcting;
mod crashes;
mod format_1;
mod format_2;
mod git;
mod importing;
mod links;
mod own_log;
mod pages;
mod portable;
mod recent;
mod recording;
mod retrying;
mod reviewing;
mod revising;
mod shelf_crates;
mod vouching;

use serde_json::Value;

use crate::test_dir::{TestDir, SUM_IN_PYTHON};

const SUMMARY: &str = "book/src/SUMMARY.md";

/// An own log and a checkout, each with the folder that `class:sum` gets there.
fn both_kinds() -> [(TestDir, &'static str); 2] {
    [(own_log(), "problems/class-sum"), (checkout(), "book/problems/class-sum")]
}

fn checkout() -> TestDir {
    with_programs(TestDir::with_checkout())
}

fn own_log() -> TestDir {
    with_programs(TestDir::with_own_log())
}

/// `times.py` is right only on `2 2`, and `three.py` only where the sum is 3.
fn with_programs(dir: TestDir) -> TestDir {
    dir.write("sum.py", SUM_IN_PYTHON).write("three.py", "print(3)\n");
    dir.write("times.py", "a, b = map(int, input().split())\nprint(a * b)\n");
    dir.write("sum.txt", "a b : 1..6\n").write("four.in", "2 2\n").write("four.out", "4\n");
    dir
}

/// What `list --json` says of a problem.
fn listed(dir: &TestDir, problem: &str) -> Value {
    let done = dir.run(&format!("list {problem} --json"));
    serde_json::from_str::<Value>(&done.stdout).unwrap_or_else(|_| panic!("{done:?}"))[0].take()
}

/// What it says of one record of `class:sum`.
fn listed_record(dir: &TestDir, name: &str) -> Value {
    let programs = listed(dir, "class:sum")["programs"].take();
    programs.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
}

/// A page as mdBook sees it, with its includes filled in. A missing one is a failure.
fn page(dir: &TestDir, link: &str) -> String {
    fn filled(dir: &TestDir, path: &str) -> String {
        let text = dir.read(path);
        let folder = path.rsplit_once('/').unwrap().0;
        let mut pieces = text.split("{{#include ");
        let mut whole = pieces.next().unwrap().to_owned();
        for (file, rest) in pieces.map(|piece| piece.split_once("}}").unwrap()) {
            whole += &filled(dir, &format!("{folder}/{file}"));
            whole += rest;
        }
        whole
    }
    filled(dir, &format!("book/src/{link}"))
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in its place in\n{text}"))
            .1;
    }
}
