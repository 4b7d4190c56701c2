//! What goes wrong in a function is told in the learner's own lines, and never in the wrapper's.

use pretty_assertions::assert_eq;
use serde_json::Value;

use super::Problem;
use crate::test_dir::{assert_noted, assert_verdict, can_build};

fn lookup() -> Problem {
    let description = "solution(rows: int[][], name: string) -> long
rows : grid 1 1 of 7..7
name : text 1..1 of \"a\"";
    Problem::described("programmers:990001", description).with_case("[[7]]\n\"a\"", "7")
}

#[track_caller]
fn assert_own_words(text: &Value, wanted: &str) {
    let text = text.as_str().unwrap();
    let is_ours = |word: &&str| text.to_lowercase().contains(word);
    assert!(text.contains(wanted), "{text}");
    assert_eq!(
        ["wrapper", "studylog", "reflect", "node:"].into_iter().find(is_ours),
        None,
        "{text}"
    );
}

#[track_caller]
fn assert_crash(file: &str, code: &str, place: &str) {
    let Some(report) = lookup().judge(file, code) else { return };
    assert_verdict(&report, "RE");
    assert_own_words(&report["counterexample"]["stderr"], place);
}

#[track_caller]
fn assert_compile_error(file: &str, code: &str, words: &str) {
    let Some(report) = lookup().judge(file, code) else { return };
    assert_verdict(&report, "CE");
    assert_own_words(&report["compiler_output"], words);
}

#[test]
#[ignore = "runs programs many times"]
fn python_is_blamed_at_its_own_line() {
    assert_crash("mine.py", "def solution(rows, name):\n    return rows[1]", "\"mine.py\", line 2");
    assert_crash("mine.py", "x = 1\ny = x + name", "\"mine.py\", line 2");
    assert_compile_error("mine.py", "def solution(rows):\n    pass", "def solution(rows, name):");
    assert_compile_error("mine.py", "def solve(a, b):\n    pass", "def solution(rows, name):");
}

#[test]
#[ignore = "runs Java and Node.js"]
fn java_and_javascript_are_blamed_at_their_own_lines() {
    let java = |method: &str| format!("class Solution {{\n{method}\n}}");
    let expected = "public long solution(int[][] rows, String name)";
    assert_crash(
        "mine.java",
        &java("long solution(int[][] r, String s) { return r[1][0]; }"),
        "(mine.java:2)",
    );
    assert_compile_error(
        "mine.java",
        &java("long solution(int[][] r, String s) { return t; }"),
        "mine.java:2",
    );
    assert_compile_error(
        "mine.java",
        &java("long solution(int[] r, String s) { return 7; }"),
        expected,
    );
    assert_compile_error("mine.java", "class Main {}", expected);

    assert_crash("mine.js", "function solution(rows) {\n  return rows[1][0]\n}", "(mine.js:2:");
    assert_compile_error("mine.js", "function solve() {}", "function solution(rows, name)");
}

#[test]
#[ignore = "compiles many programs"]
fn c_and_cpp_are_blamed_at_their_own_lines() {
    let cpp = |function: &str| {
        format!("#include <string>\n#include <vector>\nusing namespace std;\n{function}")
    };
    let expected = "long long solution(vector<vector<int>> rows, string name)";
    let header = "long long solution(vector<vector<int>> r, string s)";
    assert_compile_error("mine.cpp", &cpp(&format!("{header} {{ return t; }}")), "mine.cpp:4:");
    assert_compile_error("mine.cpp", &cpp(&format!("{header} {{ return 7;")), "mine.cpp:4:");
    assert_compile_error(
        "mine.cpp",
        &cpp("int solution(vector<int> r, string s) { return 7; }"),
        expected,
    );
    assert_compile_error("mine.cpp", "int main() {}", expected);
    let expected = "long long solution(int** rows, size_t rows_rows, size_t rows_cols, char* name)";
    assert_compile_error("mine.c", "int solution(int** r, char* s) { return 7; }", expected);

    let in_c = "#include <stddef.h>\n\nint solution(int** r, size_t n, size_t m, const char* s) {
        return r[0][m] ? 7 : r[0][0]; }";
    let in_cpp = cpp(&format!("{header} {{ return r[0][1] ? 7 : r[0][0]; }}"));
    for (file, code) in [("mine.c", in_c), ("mine.cpp", &in_cpp)] {
        let Some(report) = lookup().judge(file, code) else { continue };
        assert_eq!(report["findings"].as_array().unwrap().len(), 1, "{report:#}");
        assert_eq!(report["findings"][0]["line"], 4);
    }
}

#[test]
fn a_function_that_exits_has_not_returned() {
    let Some(report) = lookup().judge("a.py", "def solution(r, s):\n    print(7)\n    exit()")
    else {
        return;
    };
    assert_verdict(&report, "RE");
    assert_eq!(report["counterexample"]["ending"], "ended without returning");
}

#[test]
#[ignore = "runs programs many times"]
fn what_cannot_be_known_gets_no_verdict() {
    if !can_build("a.py") {
        return;
    }
    let problem = Problem::new().with_case("1\n2", "3");
    let judge =
        |file: &str, code: &str| problem.dir.write(file, code).run(&problem.command("judge", file));
    judge("a.py", "print(sum(map(int, open(0))))").assert_refused("has no function `solution`");
    judge("a.py", "solution = lambda a: a").assert_refused("cannot take these arguments");
    let no_numpy = "import sys\nsys.modules['numpy'] = None\nimport numpy\nsolution = max";
    judge("a.py", no_numpy).assert_refused("uses `numpy`, which the site offers");
    judge("a.rs", "fn solution() {}").assert_refused("not in Rust");

    problem.dir.write("cases/1.in", "1 2");
    judge("a.py", "solution = max").assert_refused("line 1: `1 2` is not one JSON value");
    problem.dir.write("input.txt", "a b : 1..9");
    judge("a.py", "solution = max").assert_refused("must start with a line like");
}

#[test]
#[ignore = "fills the stack in three languages"]
fn an_endless_recursion_is_a_crash() {
    let problem = Problem::new().with_case("1", "1");
    for (file, code) in [
        ("a.java", "class Solution { int solution(int n) { return solution(n + 1) + 1; } }"),
        ("a.js", "const solution = (n) => solution(n + 1) + 1"),
        ("a.c", "int solution(int n) { volatile int m = n + 1; return solution(m) * m; }"),
    ] {
        if can_build(file) {
            let run = problem.command("run", &format!("{file} cases/1.in"));
            problem.dir.write(file, code).run(&run).assert_says(1, "RE: runtime error");
        }
    }
}

#[test]
#[ignore = "prints 64 MiB many times"]
fn a_flood_of_debug_output_is_blamed_only_on_a_short_input() {
    let code = "def solution(s):\n    for _ in range(100): print('x' * 2**20)\n    return 1";
    let judge = |length| {
        Problem::new().with_case(&format!("{:?}", "a".repeat(length)), "1").judge("a.py", code)
    };
    judge(1).inspect(|report| assert_verdict(report, "OLE"));
    judge(2000).inspect(|report| assert_noted(report, "UNCHECKED", "Take out its prints"));
}
