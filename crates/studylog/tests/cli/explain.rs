//! `explain`, and the steps that a record keeps.

use pretty_assertions::assert_eq;
use serde_json::{json, Value};

use crate::test_dir::{can_build, TestDir};

const IN_PYTHON: &str = "grid = [[0] * 3 for _ in range(2)]
def mark(column):
    grid[1][column] = 7
    return column * 2
a, b = map(int, input().split())
total = mark(a)
for step in range(100):
    total += step
print(total)";

/// It has the same lines as the one in Python, wherever that can be.
const IN_JAVA: &str = "public class Main { static int[][] grid = new int[2][3];
    static int mark(int column) {
        grid[1][column] = 7;
        return column * 2; }
    public static void main(String[] words) { int a = new java.util.Scanner(System.in).nextInt();
        int total = mark(a);
        for (int step = 0; step < 100; step++)
            total += step;
        System.out.println(total); } }";

fn explain(dir: &TestDir, words: &str) -> Value {
    let finished = dir.run(&format!("explain {words} --json"));
    assert_eq!(finished.status, 0, "{finished:?}");
    serde_json::from_str(&finished.stdout).unwrap()
}

/// Each value that a variable takes, after the line that gives it.
fn history(explained: &Value, name: &str) -> Value {
    let steps = explained["steps"].as_array().unwrap().iter();
    steps.filter_map(|step| Some(json!([step["line"], step["changes"].get(name)?]))).collect()
}

fn check_the_steps(file: &str, source: &str) {
    let dir = TestDir::new();
    let explained = explain(dir.write(file, source), &format!("sum {file} sums/a.in"));
    // The fold stands for the rounds from 2 to 98, and 2 + 0 + 1 + … + 98 is 4853.
    let totals = json!([[6, "2"], [8, "3"], [7, "4853"], [8, "4952"]]);
    assert_eq!(history(&explained, "total"), totals);
    assert_eq!(history(&explained, "return"), json!([[4, "2"]]));
    assert_eq!(history(&explained, "grid")[1], json!([3, [["0", "0", "0"], ["0", "7", "0"]]]));
    let steps = explained["steps"].as_array().unwrap();
    let folds = Vec::from_iter(steps.iter().filter(|step| step["kind"] == "fold"));
    assert!(folds.len() == 1 && folds[0]["rounds"] == 97, "{folds:?}");
    assert_eq!((&explained["output"], &explained["is_cut"]), (&json!("4952\n"), &json!(false)));
}

#[test]
fn each_change_in_python_belongs_to_the_line_that_makes_it() {
    if can_build("a.py") {
        check_the_steps("a.py", IN_PYTHON);
    }
}

#[test]
#[ignore = "builds Java"]
fn each_change_in_java_belongs_to_the_line_that_makes_it() {
    if can_build("Main.java") {
        check_the_steps("Main.java", IN_JAVA);
    }
}

#[test]
fn without_a_file_it_takes_the_last_counterexample() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("a.py", IN_PYTHON).run("explain sum a.py").assert_refused("no counterexample");
        assert_eq!(dir.run("judge sum a.py --tests sums").status, 1);
        let shown = dir.run("explain sum a.py").stdout;
        assert!(shown.contains(" 0 [7] 0") && shown.ends_with("Output:\n    4952\n"), "{shown}");
        studylog_testkit::snapshot!("explain", format!("$ studylog explain sum a.py\n{shown}"));
    }
}

#[test]
#[ignore = "builds Java"]
fn a_function_is_followed_without_its_wrapper() {
    let java =
        "class Solution { int calls;\n int solution(int[] a) {\n calls++;\n return a[1]; } }";
    let python = "calls = 0\ndef solution(a):\n    globals()['calls'] += 1\n    return a[1]";
    for (file, source) in [("A.java", java), ("a.py", python)] {
        if can_build(file) {
            let dir = TestDir::new();
            dir.write(file, source).write("call.txt", "[4, 5]");
            let explained = explain(&dir, &format!("programmers:990001 {file} call.txt"));
            assert_eq!(history(&explained, "calls")[1], json!([3, "1"]), "{explained:#}");
            assert_eq!(history(&explained, "a")[0][1], "[4, 5]");
            assert_eq!(explained["output"], "5");
        }
    }
}

#[test]
#[ignore = "traces many thousand steps"]
fn a_trace_ends_at_its_limit_or_at_a_crash() {
    if !can_build("a.py") {
        return;
    }
    let dir = TestDir::new();
    let steps_of = |source: &str| explain(dir.write("a.py", source), "sum a.py sums/a.in");
    for endless in ["n = 0\nwhile True:\n    n += 1", "def f(n):\n    f(n + 1)\nf(0)"] {
        let explained = steps_of(endless);
        assert!(explained["is_cut"] == true && explained["steps"].as_array().unwrap().len() <= 500);
    }
    let crashed = steps_of("a = [1]\nb = a[1]\nprint(b)");
    assert_eq!(crashed["steps"].as_array().unwrap().last().unwrap()["line"], 2);
    assert_eq!(crashed["ending"], "exited with status 1");
}

#[test]
fn another_language_is_told_what_to_use() {
    let dir = TestDir::new();
    dir.write("a.c", "").run("explain sum a.c sums/a.in").assert_refused("gdb");
    dir.write("a.js", "").run("explain sum a.js sums/a.in").assert_refused("node inspect");
}

#[test]
#[ignore = "runs programs many times"]
fn a_record_keeps_its_steps_as_text_and_only_for_its_own_witness() {
    if !can_build("a.py") {
        return;
    }
    let dir = TestDir::with_own_log();
    dir.write(
        "a.py",
        "import os\nhome = os.getcwd()\nword = '<' + 'img {' + '{#include x}}'\nprint(0)",
    );
    assert_eq!(dir.run("judge my:sum a.py --tests sums").status, 1);
    assert_eq!(dir.run("record my:sum a.py --last --name first").status, 1);
    let with = |ending: &str| {
        let mut files = dir.files().into_iter();
        let (path, bytes) = files
            .find(|(path, _)| {
                path.starts_with(dir.path("book/generated")) == ending.ends_with(".md")
                    && path.ends_with(ending)
            })
            .unwrap();
        (path, String::from_utf8(bytes).unwrap())
    };
    let (_, page) = with("first.md");
    assert!(page.contains("<dt>word</dt><dd>'&lt;img &#123;&#123;#include x}}'</dd>"), "{page}");
    assert!(!with("trace.json").1.contains("공부 dir"));

    dir.write(with("witness.in").0, "5 5\n");
    assert_eq!(dir.run("refresh").status, 0);
    assert!(!with("first.md").1.contains("class=\"steps\""));
}
