//! A program that makes a chapter's mistake is likened to that attempt, and to no other.
//!
//! Each program is one of the book's, as it stands or with one edit.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::{json, Value};

use crate::test_dir::{can_build, root, TestDir};

/// `file` is below `book/src/problems`. Each edit is a text in it, and what takes its place.
fn dir_with(file: &str, edits: &[[&str; 2]]) -> (TestDir, String) {
    let mut source = fs::read_to_string(root().join("book/src/problems").join(file)).unwrap();
    for [old, new] in edits {
        assert!(source.contains(old), "{file} has no {old}");
        source = source.replace(old, new);
    }
    let (number, name) = file.split_once('/').unwrap();
    let dir = TestDir::new();
    dir.write(name, source);
    (dir, format!("judge {number} {name}"))
}

#[track_caller]
fn assert_judged(file: &str, edits: &[[&str; 2]], verdict: &str, resembles: Value) {
    if can_build(file) {
        let (dir, line) = dir_with(file, edits);
        let report = dir.run(&format!("{line} --json")).json();
        assert_eq!((&report["verdict"], &report["resembles"]), (&json!(verdict), &resembles));
    }
}

#[track_caller]
fn assert_named(file: &str, edits: &[[&str; 2]], verdict: &str, attempt: &str) {
    assert_judged(file, edits, verdict, json!([attempt]));
}

#[test]
#[ignore = "judges eleven programs"]
fn a_wrong_answer_or_a_crash_is_named() {
    assert_named("1654/attempt.py", &[], "WA", "stops-one-early");
    assert_named("1654/fix.py", &[["low = 1", "low = 0"]], "RE", "tries-length-zero");
    let in_32_bits = [["long[", "int["], ["long ", "int "], ["nextLong", "nextInt"]];
    assert_named("1654/fix.java", &in_32_bits, "WA", "sums-in-32-bits");
    assert_named("1629/attempt.java", &[], "WA", "reduces-too-late");
    assert_named("12865/attempt.py", &[], "WA", "fills-upward");
    assert_named("14888/attempt.py", &[], "WA", "rounds-down");
    let from_zero = [["max(results)", "max([0] + results)"]];
    assert_named("14888/fix.py", &from_zero, "WA", "largest-from-zero");
    assert_named("1717/attempt.py", &[], "WA", "joins-members");
    let in_a_map = [
        ["[[] for", "[{} for"],
        [".append((destination, fare))", "[destination] = fare"],
        ["buses_from[city]:", "buses_from[city].items():"],
    ];
    assert_named("1916/fix.py", &in_a_map, "WA", "last-bus-wins");
    // The book has no such attempt.
    assert_judged("1654/fix.py", &[["pieces >= needed", "pieces > needed"]], "WA", json!([]));

    let dir = TestDir::new();
    let greedy = "n, room = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
total = 0
for weight, value in sorted(items, key=lambda item: -item[1] / item[0]):
    if weight <= room:
        room -= weight
        total += value
print(total)";
    let report = dir.write("greedy.py", greedy).run("judge 12865 greedy.py --json").json();
    assert_eq!(report["resembles"], json!(["best-ratio-first"]));
}

#[test]
#[ignore = "waits for seven time limits"]
fn a_slow_program_is_named() {
    assert_named("2493/attempt.cpp", &[], "TLE", "scans-left");
    assert_named("1916/attempt.cpp", &[], "TLE", "keeps-stale-entries");
    assert_named("1520/attempt.cpp", &[], "TLE", "walks-every-route");
    let zero_is_unknown = [["if (is_known[row][col])", "if (memo[row][col])"]];
    assert_named("1520/fix.cpp", &zero_is_unknown, "TLE", "zero-means-unknown");
    let twice = [["half * half", "half * power(base, exponent // 2, modulus)"]];
    assert_named("1629/attempt.py", &twice, "TLE", "halves-twice");
    let stuck = [["high = middle - 1", "high = middle"]];
    assert_named("1654/fix.cpp", &stuck, "TLE", "range-stays-put");
    // This union goes the other way from the attempt's.
    let uncompressed = [
        ["parent[element] = parent[parent[element]]", "pass"],
        ["parent[one_root] = other_root", "parent[other_root] = one_root"],
    ];
    assert_named("1717/fix.py", &uncompressed, "TLE", "never-compresses");
}

#[test]
#[ignore = "waits for a time limit"]
fn a_program_that_is_slow_on_the_contrast_too_is_not_named() {
    // Every tower looks at all the others, in whatever order they stand.
    let no_early_end = [["break;", ""], ["if (heights", "if (receiver == 0 && heights"]];
    assert_judged("2493/attempt.cpp", &no_early_end, "TLE", json!([]));
}

#[test]
#[ignore = "fills the memory limit"]
fn a_program_that_runs_out_of_memory_is_named_with_its_chapter() {
    if !can_build("queue.cpp") {
        return;
    }
    let every_route_in_a_queue = "#include <cstdio>
#include <queue>
int rows, cols, heights[502][502], routes;
int main() {
    scanf(\"%d %d\", &rows, &cols);
    for (int r = 1; r <= rows; r++) for (int c = 1; c <= cols; c++) scanf(\"%d\", &heights[r][c]);
    std::queue<std::pair<int, int>> todo;
    for (todo.push({1, 1}); !todo.empty(); todo.pop()) {
        auto [r, c] = todo.front();
        routes += r == rows && c == cols;
        for (auto [y, x] : {std::pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}})
            if (heights[y][x] && heights[y][x] < heights[r][c]) todo.push({y, x});
    }
    printf(\"%d\", routes);
}";
    let dir = TestDir::new();
    let done = dir.write("queue.cpp", every_route_in_a_queue).run("judge 1520 queue.cpp");
    done.assert_says(1, "MLE");
    done.assert_says(1, "It breaks a limit where the attempt `walks-every-route` does");
    done.assert_says(1, "book/src/problems/1520-downhill-routes.md");
}
