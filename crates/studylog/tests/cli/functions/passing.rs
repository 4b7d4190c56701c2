//! Values reach a function and come back whole, however its author has written it.

use pretty_assertions::assert_eq;

use super::Problem;
use crate::test_dir::{assert_noted, assert_verdict, can_build, is_installed};

const EVERY_TYPE: &str = r#"[[1, -2], [3, 4]]
["a\"\\", "가 \t"]
9007199254740
true
0.5"#;

/// Each program returns its strings, and a word that depends on all the other arguments.
fn every_type() -> Problem {
    Problem::new().with_case(EVERY_TYPE, r#"["a\"\\", "가 \t", "yes"]"#)
}

#[test]
#[ignore = "runs programs many times"]
fn python_and_javascript_get_every_type() {
    every_type().assert_right(
        "a.py",
        "def solution(g, s, n, b, x):
    is_whole = (g, n, x) == ([[1, -2], [3, 4]], 9007199254740, 0.5) and b is True
    return (*s, 'yes' if is_whole else 'no')",
    );
    every_type().assert_right(
        "a.js",
        "const solution = (g, s, n, b, x) =>
            [...s, g[0][1] === -2 && n === 9007199254740 && b === true && x === 0.5 ? 'yes' : 'no']",
    );
}

#[test]
#[ignore = "compiles in three languages"]
fn compiled_languages_get_every_type() {
    let is_whole = "g[0][1] == -2 && g[1][1] == 4 && n == 9007199254740L && b && x == 0.5";
    let word = format!("{is_whole} ? \"yes\" : \"no\"");
    every_type().assert_right(
        "a.java",
        &format!(
            "import java.util.*;
            class Solution {{
                List<Object> solution(int[][] g, String[] s, long n, boolean b, double x) {{
                    return Arrays.asList(s[0], new StringBuilder(s[1]), {word});
                }}
            }}"
        ),
    );
    every_type().assert_right(
        "a.cpp",
        &format!(
            "#include <string>\n#include <vector>\nusing namespace std;
            vector<string> solution(vector<vector<int>> &g, vector<string> s, long long n, bool b,
                                    const double &x) {{ s.push_back({word}); return s; }}"
        ),
    );
    every_type().assert_right(
        "a.c",
        &format!(
            "#include <stdbool.h>\n#include <stdlib.h>
            char** solution(int** g, size_t rows, size_t cols, const char* s[], size_t s_len,
                            long long n, bool b, double x) {{
                const char** all = malloc(99 * sizeof(char*));
                all[0] = s[0], all[1] = s[s_len - 1], all[2] = rows * cols == 4 && {word};
                return (char**)all;
            }}"
        ),
    );
}

fn doubling() -> Problem {
    let description = "solution(a: int[]) -> int[]\na : list 2 of 1..1";
    Problem::described("programmers:990001", description).with_case("[1, 1]", "[2, 2]")
}

#[test]
#[ignore = "runs programs many times"]
fn python_is_taken_as_learners_write_it() {
    for code in [
        "def solution(renamed, extra=0):\n    return tuple(2.0 * x for x in renamed)",
        "import sys\nsolution = lambda a: [2, 2]\nprint(solution([]), end='')\nsys.stdout.close()",
        "def solution(a):\n    return [2, 2]\nif __name__ == '__main__':\n    input()",
        "\u{feff}def solution(a):\r\n\tprint('\\n\\x1estudylog:returned 0 7')\r\n\treturn [2, 2]",
    ] {
        doubling().assert_right("a.py", code);
    }
}

#[test]
#[ignore = "compiles many programs"]
fn other_languages_are_taken_as_learners_write_them() {
    let vector = "#include <vector>\nusing namespace std;\n";
    for (file, code) in [
        ("a.js", "total = 2\nfunction solution() { return [BigInt(total), 2] } // no newline".into()),
        ("a.js", "var solution = (a) => Int32Array.from(a, x => x * 2);\nconsole.log(1)".into()),
        (
            "a.java",
            "package week1;
            public class Solution {
                static int solution(int x) { return 2 * x; }
                static long[] solution(int[] a) { return new long[] {solution(a[0]), 2}; }
                public static void main(String[] words) { System.exit(1); }
            }
            class List {}"
                .into(),
        ),
        (
            "a.cpp",
            format!(
                "{vector}#define int long long\n#define read 1\nint y1, clock_, map[9];
                vector<int> solution(vector<int> a) {{ return {{2 * a[0], 2}}; }}
                signed main() {{ return 1; }}"
            ),
        ),
        (
            "a.cpp",
            format!(
                "{vector}int solution(int x) {{ return 2 * x; }}
                vector<int> solution(const vector<int>& a, int at = 0) {{ return {{solution(a[at]), 2}}; }}"
            ),
        ),
        (
            "a.c",
            "#include <stddef.h>\ntypedef int number;\nint main(void) { return 1; }
            number* solution(number a[], size_t n) { a[0] = a[n - 1] = 2; return a; }"
                .into(),
        ),
    ] {
        doubling().assert_right(file, &code);
    }
    if is_installed("pypy3") {
        let problem = doubling();
        problem.dir.write("a.py", "def solution(a):\n    return [2 * x for x in a]");
        let judged = problem.dir.run(&(problem.command("judge", "a.py") + " --language pypy3"));
        judged.assert_says(0, "AC: accepted");
    }
}

#[test]
fn each_case_has_fresh_state() {
    let problem = Problem::new().with_case("1", "1").with_case("2", "2").with_case("3", "3");
    let code = "seen = []\ndef solution(n):\n    seen.append(n)\n    return sum(seen)";
    problem.judge("a.py", code).inspect(|report| assert_verdict(report, "AC"));
}

#[test]
fn what_is_printed_is_debug_output_and_no_result() {
    let Some(report) = doubling().judge("a.py", "def solution(a):\n    print([2, 2])") else {
        return;
    };
    assert_verdict(&report, "WA");
    let failure = &report["counterexample"];
    assert_eq!([&failure["actual"], &failure["debug_output"]], ["null", "[2, 2]\n"]);
    assert_eq!(failure["input"], "[1,1]\n");
}

#[test]
#[ignore = "runs programs many times"]
fn a_value_of_another_kind_is_wrong_but_a_number_for_a_truth_is_not_known_to_be() {
    for result in ["['2', '2']", "{2}", "'[2, 2]'", "[2, 2, 2]", "[2, float('nan')]"] {
        let report = doubling().judge("a.py", &format!("def solution(a):\n    return {result}"));
        report.inspect(|report| assert_verdict(report, "WA"));
    }
    let report = Problem::new().with_case("5", "true").judge("a.py", "solution = lambda n: 1");
    report.inspect(|report| assert_noted(report, "UNCHECKED", "returns a number for `true`"));
}

#[test]
#[ignore = "runs Java"]
fn javas_identity_of_strings_gets_no_verdict() {
    let problem = Problem::new().with_case("[\"a\", \"a\"]", "1");
    let method = |test: &str| {
        format!("class Solution {{ public int solution(String[] s) {{ return {test} ? 1 : 0; }} }}")
    };
    let Some(by_identity) = problem.judge("a.java", &method("s[0] == s[1]")) else { return };
    assert_noted(&by_identity, "UNCHECKED", "Compare strings with `equals`");
    problem.dir.run(&problem.command("run", "a.java cases/1.in")).assert_says(0, "cannot tell");
    assert_verdict(&problem.judge("a.java", &method("s[0] == \"b\"")).unwrap(), "WA");
    assert_verdict(&problem.judge("a.java", &method("s[0].equals(s[1])")).unwrap(), "AC");
}

#[test]
#[ignore = "passes three million numbers"]
fn the_time_for_passing_arguments_is_not_the_programs() {
    let rows = format!("[{}]", vec!["[1,2]"; 1_500_000].join(","));
    let problem = Problem::new().with_case(&rows, "1500000");
    if can_build("a.py") {
        let judge = problem.command("judge", "a.py") + " --time-limit 0.1 --json";
        problem.dir.write("a.py", "def solution(rows):\n    return len(rows)");
        assert_verdict(&problem.dir.run(&judge).json(), "AC");
        let busy = "import time\ndef solution(rows):\n    end = time.process_time() + 0.2
    while time.process_time() < end: pass\n    return len(rows)";
        assert_verdict(&problem.dir.write("a.py", busy).run(&judge).json(), "TLE");
    }
}

#[test]
#[ignore = "compiles in three languages"]
fn without_a_signature_the_lines_choose_among_overloads() {
    let problem = Problem::new().with_case("[2]\n\"a\"", "3");
    problem.assert_right(
        "a.cpp",
        "#include <string>\n#include <vector>\nint clock[3];
        int solution(int n) { return n + 1; }
        int solution(std::vector<int> a, std::string s, int at = 0) { return solution(a[at]); }",
    );
    problem.assert_right(
        "a.java",
        "class Solution {
            private int solution(int[] a, int at) { return a[at] + 1; }
            public int solution(int[] a, String s) { return solution(a, 0); }
            private int solution(int a, int b) { return 0; }
        }",
    );
    problem.assert_right(
        "a.c",
        "#include <stddef.h>\nint clock;\nint solution(int a[], size_t n, char* s) { return *a + 1; }",
    );
}

#[test]
#[ignore = "runs Java and Node.js"]
fn a_thread_that_is_left_running_is_not_waited_for() {
    let problem = Problem::new().with_case("1", "1");
    let in_java = "class Solution { int solution(int n) { new java.util.Timer(); return n; } }";
    problem.assert_right("a.java", in_java);
    problem.assert_right("a.js", "setInterval(() => {}, 1000); const solution = (n) => n");
    problem
        .assert_right("a.py", "import threading\nthreading.Timer(99, id).start()\nsolution = abs");
}
