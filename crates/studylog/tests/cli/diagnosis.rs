//! Shrinking and explaining, on problems of the log.

use std::fs;

use pretty_assertions::assert_eq;

use crate::test_dir::{assert_noted, can_build, notes, root, TestDir, SUM_IN_C};

fn dir_with(fixture: &str, name: &str) -> TestDir {
    let dir = TestDir::with_checkout();
    dir.write(name, fs::read(root().join("tests/programs").join(fixture)).unwrap());
    dir
}

#[test]
#[cfg(feature = "failed-attempts")]
fn a_logic_error_is_shrunk_and_named() {
    if can_build("wall.cpp") {
        let dir = dir_with("faulty/2206/reported.cpp", "wall.cpp");
        let session = dir.run("judge 2206 wall.cpp");
        assert_eq!(session.status, 1);
        let indented = session.stdout.lines().skip_while(|line| *line != "Input:").skip(1);
        let input: Vec<_> = indented.map_while(|line| line.strip_prefix("    ")).collect();
        assert!(input[1..].concat().len() <= 30, "{input:?}");
        let right =
            dir.write("found.in", input.join("\n")).run("solve 2206 found.in --with plain").stdout;
        assert!(session.stdout.contains(&format!("Expected:\n    {right}Actual:\n    -1\n")));
        assert!(session.stdout.contains("`one-visited-layer`"));
        studylog_testkit::snapshot!(
            "session",
            format!("$ cargo studylog judge 2206 wall.cpp\n{}", session.stdout)
        );
    }
}

#[test]
#[ignore = "runs a whole suite twice"]
fn another_mistake_resembles_nothing_and_repeats_exactly() {
    if can_build("a.c") {
        // Each folder has a cache of its own, so neither run starts from the other's counterexample.
        let dirs = [(); 2].map(|()| dir_with("faulty/16928/two-passes-only.c", "a.c"));
        let judge = |dir: &TestDir| dir.run("judge 16928 a.c --json --seed 7").json();
        let [first, second] = dirs.each_ref().map(judge);
        assert_eq!(first["verdict"], "WA");
        assert_eq!(first["resembles"], serde_json::json!([]));
        assert_eq!(first["counterexample"], second["counterexample"]);
        assert_eq!(first["cases_run"], second["cases_run"]);
        assert_eq!(first["counterexample"]["input"], judge(&dirs[0])["counterexample"]["input"]);
    }
}

#[test]
fn the_first_difference_is_found_far_into_a_long_answer() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write(
            "sums/a.out",
            String::from_iter((1..=30_000).map(|number| format!("{number}\n"))),
        );
        dir.write("a.py", "for i in range(1, 30001): print(0 if i == 29000 else i)");
        let report = dir.run("judge sum a.py --tests sums").stdout;
        assert!(
            report.contains("first differ on line 29000: expected `29000`, got `0`."),
            "{report}"
        );
    }
}

#[test]
#[ignore = "judges several times"]
fn a_program_that_uses_files_is_told_so() {
    if can_build("a.c") && can_build("a.py") {
        let dir = TestDir::new();
        let with =
            |line: &str| SUM_IN_C.replace("int a, b;", &format!("int a = 0, b = 0;\n{line}\n"));
        let reads = "freopen(\"input.txt\", \"r\", stdin);";
        let report = dir.judge_sum("a.c", with(reads), &[]);
        assert_noted(&report, "WA", "Line 3 may be why: it opens \"input.txt\"");
        let report = dir.judge_sum("a.c", with("freopen(\"out.txt\", \"w\", stdout);"), &[]);
        assert_noted(&report, "WA", "printed nothing, but wrote the file \"out.txt\"");
        let guarded = with(&format!("#ifndef ONLINE_JUDGE\n{reads}\n#endif")).replace("a + b", "a");
        assert_eq!(notes(&dir.judge_sum("a.c", guarded, &[])), "");

        let own_copy =
            format!("print(sum(map(int, open({:?}).read().split())))", dir.path("sums/a.in"));
        assert_noted(&dir.judge_sum("a.py", own_copy, &[]), "AC", "never read its standard input");
    }
}

#[test]
fn output_that_varies_is_not_called_undefined_behaviour() {
    let source = "#include <stdio.h>\n#include <time.h>
int main() { struct timespec now; clock_gettime(CLOCK_REALTIME, &now); printf(\"%ld\", now.tv_nsec); }";
    if can_build("a.c") {
        let report = TestDir::new().judge_sum("a.c", source, &[]);
        assert_noted(&report, "WA", "varies from run to run");
        assert!(!notes(&report).contains("undefined"));
    }
}
