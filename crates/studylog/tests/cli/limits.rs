//! What each language is allowed, and what a TLE says for itself.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::test_dir::{
    assert_noted, assert_verdict, can_build, finish, is_installed, notes, TestDir, SUM_IN_C,
    SUM_IN_PYTHON,
};

const TIGHT: [&str; 3] = ["--time-limit", "0.3", "--no-extra-time"];

#[test]
#[ignore = "judges several times"]
fn a_statement_can_deny_the_extra() {
    if can_build("a.py") {
        let limits =
            |options| TestDir::new().judge_sum("a.py", SUM_IN_PYTHON, options)["limits"].clone();
        assert_eq!(limits(&["--no-extra-time"]), json!({"seconds": 2.0, "megabytes": 544}));
        assert_eq!(limits(&["--no-extra-memory"]), json!({"seconds": 8.0, "megabytes": 256}));
    }
}

#[test]
#[ignore = "starts javac"]
fn java_may_fill_the_memory_that_1525_gives_it() {
    if can_build("a.java") {
        let judged = |megabytes: u32| {
            let source = format!("class Main {{ public static void main(String[] a) {{ System.out.println(new byte[{megabytes} << 20].length); }} }}");
            TestDir::new().write("a.java", source).run("judge 1525 a.java --json").json()
        };
        let report = judged(200);
        assert_eq!(report["limits"], json!({"seconds": 3.0, "megabytes": 256 + 40}));
        assert_verdict(&report, "WA");
        assert_verdict(&judged(300), "MLE");
    }
}

#[test]
#[ignore = "waits"]
fn a_tle_says_how_it_went_with_three_times_the_limit() {
    let slow = |seconds: f64, answer: u32| {
        format!("#include <stdio.h>\n#include <time.h>\nint main() {{ while (clock() < {seconds} * CLOCKS_PER_SEC); puts(\"{answer}\"); }}")
    };
    if can_build("a.c") {
        let judged = |source| TestDir::new().judge_sum("a.c", source, &TIGHT);
        let report = judged(slow(0.5, 3));
        assert_noted(&report, "TLE", "Given 3 times the limit, it gave the right answer, in 0.5");
        assert_noted(&report, "TLE", "This machine may be slower");
        assert_eq!(report["counterexample"]["ending"], "used over 0.3 s of CPU time");
        assert!(!notes(&report).contains("PyPy"));
        assert_noted(&judged(slow(0.5, 4)), "TLE", "it gave a wrong answer");
        assert_noted(&judged(slow(0.33, 3)), "UNCHECKED", "too close to call");
        assert_noted(&judged(slow(0.33, 4)), "TLE", "it gave a wrong answer");
        let report = judged(slow(9.0, 3));
        assert_noted(&report, "TLE", "still did not finish, though the input has only 4 bytes");
        assert_noted(&report, "TLE", "a loop that never ends, or for a search through");
        assert!(!notes(&report).contains("This machine"));
    }
}

#[test]
#[ignore = "waits"]
fn a_program_that_is_just_over_its_time_and_far_over_its_memory_gets_mle() {
    let source = "#include <time.h>
volatile char pages[32 << 20];
int main() {
    while (clock() < 0.32 * CLOCKS_PER_SEC);
    for (int at = 0; at < sizeof pages; at += 4096) pages[at] = 1;
}";
    if can_build("a.c") {
        let limits = [TIGHT.as_slice(), &["--memory-limit", "16"]].concat();
        assert_verdict(&TestDir::new().judge_sum("a.c", source, &limits), "MLE");
    }
}

const SLOW_ON_CPYTHON: &str = "import sys
while sys.implementation.name == 'cpython': pass
print(3)";

#[test]
#[ignore = "waits"]
fn a_python_tle_says_whether_pypy_passes() {
    if can_build("a.py") && is_installed("pypy3") {
        let dir = TestDir::new();
        let report = dir.judge_sum("a.py", SLOW_ON_CPYTHON, &TIGHT);
        assert_noted(&report, "TLE", "Under PyPy it passes this case, in at most");
        let report = dir.judge_sum("a.py", SLOW_ON_CPYTHON, &["--language", "pypy3"]);
        assert_verdict(&report, "AC");
        assert_eq!(report["limits"], json!({"seconds": 8.0, "megabytes": 640}));

        dir.write("sums/b.in", "10 10").write("sums/b.out", "20");
        let report = dir.judge_sum("a.py", SLOW_ON_CPYTHON, &TIGHT);
        assert_noted(&report, "TLE", "passes this case, but gets WA on the case `b.in`");
        let report = dir.judge_sum("a.py", "while True: pass", &TIGHT);
        assert_noted(&report, "TLE", "Under PyPy it fails this case too, with TLE");
    }
}

#[test]
#[ignore = "waits"]
fn without_pypy_a_python_tle_recommends_it() {
    if can_build("a.py") {
        let dir = TestDir::new();
        let mut python = std::process::Command::new("python3");
        let python =
            finish(python.args(["-c", "import sys; print(sys.executable, end='')"])).stdout;
        std::os::unix::fs::symlink(python, dir.path("python3")).unwrap();
        let mut judging = dir.write("a.py", SLOW_ON_CPYTHON).judging("a.py");
        let report = finish(judging.args(TIGHT).env("PATH", dir.path(""))).json();
        assert_noted(&report, "TLE", "PyPy is worth installing");
        finish(judging.args(["--language", "pypy3"])).assert_refused("`pypy3` is needed");
    }
}

#[test]
#[ignore = "judges several times"]
fn the_judges_own_memory_fails_no_program_under_a_very_low_limit() {
    if can_build("a.c") {
        let dir = TestDir::new();
        assert_verdict(&dir.judge_sum("a.c", SUM_IN_C, &["--memory-limit", "2"]), "AC");
        let filling = "char t[8 << 20]; int main() { for (;;) for (int i = 0; i < 8 << 20; i++) \
            ((volatile char *)t)[i]++; }";
        assert_verdict(&dir.judge_sum("a.c", filling, &["--memory-limit", "2"]), "MLE");
    }
}
