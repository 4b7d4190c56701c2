//! Shrinking and explaining, on problems of the log.

use std::fs;

use pretty_assertions::assert_eq;

use crate::desk::{can_build, root, Desk};

fn desk_with(fixture: &str, name: &str) -> Desk {
    let desk = Desk::with_checkout();
    desk.write(name, fs::read(root().join("tests/programs").join(fixture)).unwrap());
    desk
}

#[test]
#[cfg(feature = "failed-attempts")]
fn a_logic_error_is_shrunk_and_named() {
    if can_build("wall.cpp") {
        let desk = desk_with("faulty/2206/reported.cpp", "wall.cpp");
        let session = desk.run("judge 2206 wall.cpp");
        assert_eq!(session.status, 1);
        let indented = session.stdout.lines().skip_while(|line| *line != "Input:").skip(1);
        let input: Vec<_> = indented.map_while(|line| line.strip_prefix("    ")).collect();
        assert!(input[1..].concat().len() <= 30, "{input:?}");
        let right =
            desk.write("found.in", input.join("\n")).run("solve 2206 found.in --with plain").stdout;
        assert!(session.stdout.contains(&format!("Expected:\n    {right}Actual:\n    -1\n")));
        assert!(session.stdout.contains("`one-visited-layer`"));
        studylog_testkit::snapshot!(
            "session",
            format!("$ cargo studylog judge 2206 wall.cpp\n{}", session.stdout)
        );
    }
}

#[test]
fn another_mistake_resembles_nothing_and_repeats_exactly() {
    if can_build("a.c") {
        let desk = desk_with("faulty/16928/two-passes-only.c", "a.c");
        let [first, second] = [(); 2].map(|()| desk.run("judge 16928 a.c --json --seed 7").json());
        assert_eq!(first["verdict"], "WA");
        assert_eq!(first["resembles"], serde_json::json!([]));
        assert_eq!(first["counterexample"], second["counterexample"]);
        assert_eq!(first["cases_run"], second["cases_run"]);
    }
}

#[test]
fn every_bad_line_is_a_warning_beside_ac() {
    let source = "#include <cstdio>
#include <vector>
int before[4], table[4], after[4];
int main() {
    int a, b; std::scanf(\"%d %d\", &a, &b);
    volatile int sink = table[a - 2];
    std::vector<int> list(b);
    sink = list[b];
    sink = 2147483647 + a;
    std::printf(\"%d\", a + b);
}";
    if can_build("a.cpp") {
        let report = Desk::new().judge_sum("a.cpp", source, &[]);
        let findings = report["findings"].as_array().unwrap();
        assert_eq!(report["verdict"], "AC");
        assert_eq!(Vec::from_iter(findings.iter().map(|it| &it["line"])), [6, 8, 9], "{report}");
        assert_eq!(findings[0]["message"], "index -1 out of bounds for type 'int [4]'");
        assert_eq!(findings[0]["input"], "1 2\n");
    }
}

#[test]
fn the_report_says_when_optimisation_changes_the_answer() {
    let source = "#include <stdio.h>
int main() {
    int a, b; scanf(\"%d %d\", &a, &b);
    int big = 2147483646 + a;
    int twice = big * 2;
    printf(\"%d\\n\", twice / 2 == big ? 0 : a + b);
}";
    if can_build("a.c") {
        let report = Desk::new().write("a.c", source).run("judge sum a.c --tests sums").stdout;
        assert!(report.contains("at -O0 it printed 3, at -O2 it printed 0"), "{report}");
        assert!(report.contains("Finding: a.c:5: signed integer overflow"), "{report}");
    }
}
