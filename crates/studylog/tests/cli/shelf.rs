//! A problem on the shelf needs nothing but the learner's program.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::{json, Value};

use crate::test_dir::{assert_noted, assert_verdict, can_build, root, TestDir};

/// A program for 1676, which counts the zeros at the end of a factorial, with this as its answer.
fn zeros_in_c(answer: &str) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ int n; scanf(\"%d\", &n); printf(\"%d\", {answer}); }}"
    )
}

const RIGHT: &str = "n / 5 + n / 25 + n / 125";
const WRONG_FROM_125: &str = "n / 5 + n / 25";
const WRONG_FROM_25: &str = "n / 5";

fn with_program(path: &str) -> TestDir {
    let dir = TestDir::with_checkout();
    dir.write("mine.py", fs::read(root().join("book/src/manual").join(path)).unwrap());
    dir
}

#[test]
fn the_readmes_program_is_caught_with_no_option() {
    if can_build("mine.py") {
        let session = with_program("shelf/mine.py").run("judge 2110 mine.py").stdout;
        // Two routers in two houses that are 1 apart are 1 apart.
        assert!(
            session.contains("    2 2\n") && session.contains("Expected:\n    1\n"),
            "{session}"
        );
        studylog_testkit::snapshot!("shelf-session", session);
    }
}

#[test]
fn the_tutorials_program_is_caught_with_no_option() {
    if can_build("mine.py") {
        let session = with_program("tutorial/mine.py").run("judge 1912 mine.py").stdout;
        // The program is wrong just when every number is negative, and this is the least such input.
        assert!(session.contains("Input:\n    1\n    -1\nExpected:\n    -1\n"), "{session}");
        studylog_testkit::snapshot!("tutorial-session", session);
    }
}

#[test]
fn the_shelf_is_searched_by_number_and_by_either_title() {
    let dir = TestDir::new();
    let routers = json!([{
        "problem": "2110",
        "title": "Placing routers",
        "korean_title": "공유기 설치",
        "has_answers": true,
    }]);
    let found = |word: &str| -> Value {
        serde_json::from_str(&dir.run(&format!("shelf {word} --json")).stdout).unwrap()
    };
    for word in ["2110", "boj:2110", "ROUTERS", "공유기설치"] {
        assert_eq!(found(word), routers);
    }
    assert_eq!(dir.run("shelf 공유기").stdout, " 2110  Placing routers (공유기 설치)\n");
    assert_eq!(dir.run("shelf").stdout.lines().count(), studylog_shelf::entries().count());
    assert_eq!(found("zzz"), json!([]));
    dir.run("shelf zzz").assert_says(0, "No problem");
}

#[test]
fn solve_answers_a_legal_input_however_it_was_saved() {
    let dir = TestDir::new();
    dir.write("in", "\u{feff}3  2\r\n\r\n9\r\n1\r\n4");
    assert_eq!(dir.run("solve 2110 in").stdout, "8\n");
    dir.write("in", "2 3\n1\n4\n").run("solve 2110 in").assert_refused("`3` is not an integer");
    assert_eq!(dir.write("in", " \n").run("solve 1152 in").stdout, "0\n");
}

#[test]
#[ignore = "runs many cases"]
fn run_and_cases_have_the_shelfs_answers() {
    let dir = TestDir::new();
    assert_eq!(dir.run("cases 1987 --out o").status, 0);
    let mut files = dir.files().into_iter();
    let stripes = files.find(|(path, _)| path.to_string_lossy().ends_with("diagonal-stripes.out"));
    assert_eq!(stripes.unwrap().1, b"26\n");
    if can_build("a.c") {
        dir.write("a.c", zeros_in_c(WRONG_FROM_25)).write("in", "25");
        dir.run("run 1676 a.c in").assert_says(1, "from the shelf's solution:\n    6");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_reference_comes_first_and_the_shelf_is_the_second_opinion() {
    if can_build("a.c") {
        let dir = TestDir::new();
        let judge = |program, reference| {
            dir.write("a.c", zeros_in_c(program)).write("theirs.c", zeros_in_c(reference));
            dir.run("judge 1676 a.c --reference theirs.c --json").json()
        };
        let report = judge(WRONG_FROM_125, RIGHT);
        assert_eq!(report["counterexample"]["input"], "125\n");
        assert_eq!(report["sources"]["answers"], "the reference theirs.c");
        assert_noted(&judge(RIGHT, WRONG_FROM_125), "UNCHECKED", "the shelf's solution");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_solution_that_the_real_judge_accepted_never_outvotes_the_shelf() {
    if can_build("a.c") {
        let dir = TestDir::with_own_log();
        dir.write("lucky.c", zeros_in_c(WRONG_FROM_125)).run("record 1676 lucky.c --verdict AC");
        dir.write("a.c", zeros_in_c(RIGHT));
        assert_verdict(&dir.run("judge 1676 a.c --json").json(), "AC");
        dir.write("a.c", zeros_in_c(&format!("{WRONG_FROM_125} + 0")));
        assert_verdict(&dir.run("judge 1676 a.c --json").json(), "WA");
        assert_eq!(dir.write("in", "125").run("solve 1676 in").stdout, "31\n");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_mistake_is_recorded_with_its_witness_and_reviewed() {
    if can_build("a.c") {
        let dir = TestDir::with_own_log();
        dir.write("a.c", zeros_in_c(WRONG_FROM_25));
        dir.run("record 1676 a.c --name fives").assert_says(1, "Input:\n    25\nExpected:\n    6");
        dir.write("a.c", zeros_in_c(WRONG_FROM_125)).run("review 1676 a.c").assert_says(1, "125");
        dir.write("a.c", zeros_in_c(RIGHT)).run("review 1676 a.c").assert_says(0, "AC");
    }
}

#[test]
#[ignore = "judges several times"]
fn the_shelf_knows_where_another_text_is_right_too() {
    if can_build("a.c") {
        let dir = TestDir::new();
        let divide = |format: &str| {
            let body =
                format!("double a, b; scanf(\"%lf %lf\", &a, &b); printf(\"{format}\", a / b);");
            dir.write("a.c", format!("#include <stdio.h>\nint main(void) {{ {body} }}"));
            dir.run("judge 1008 a.c --json").json()
        };
        assert_verdict(&divide("%.11f"), "AC");
        assert_verdict(&divide("%f"), "WA");
    }
    if can_build("a.py") {
        let dir = TestDir::new();
        let status = |problem: &str, input: &str, output: &str| {
            dir.write("a.py", format!("print('{output}')")).write("in", input);
            dir.run(&format!("run {problem} a.py in")).status
        };
        assert_eq!(status("2252", "3 1\n1 2\n", "1 2 3"), 0);
        assert_eq!(status("2252", "3 1\n1 2\n", "3 1 2"), 0);
        assert_eq!(status("2252", "3 1\n1 2\n", "2 1 3"), 1);
        assert_eq!(status("1717", "1 1\n1 0 0\n", "yes"), 0);
        assert_eq!(status("1717", "1 1\n1 0 0\n", "no"), 1);
    }
}

#[test]
#[ignore = "judges several times"]
fn the_shelf_does_not_answer_an_input_that_only_the_learners_rules_allow() {
    if can_build("a.c") {
        let dir = TestDir::new();
        dir.write("a.c", zeros_in_c("0")).write("wider.txt", "n : 501..600");
        let report = dir.run("judge 1676 a.c --input wider.txt --json").json();
        assert_verdict(&report, "UNCHECKED");
        assert_eq!(report["cases_compared"], 0);
    }
}

#[test]
#[ignore = "judges several times"]
fn a_mistyped_sample_does_not_blame_a_right_program() {
    if can_build("a.c") {
        let dir = TestDir::new();
        dir.write("a.c", zeros_in_c(RIGHT)).write("mine/a.in", "10").write("mine/a.out", "3");
        let report = dir.run("judge 1676 a.c --tests mine --json").json();
        assert_noted(&report, "UNCHECKED", "the shelf's solution answers");
    }
}

#[test]
#[ignore = "judges several times"]
fn the_shelf_adds_to_the_learners_own_cases_but_refuses_none() {
    if can_build("a.c") {
        let dir = TestDir::new();
        let judge = || dir.run("judge 1676 a.c --tests mine --json").json();
        dir.write("a.c", zeros_in_c(WRONG_FROM_125));
        dir.write("mine/a.in", "-1").write("mine/a.out", "0");
        let report = judge();
        assert_eq!(report["counterexample"]["input"], "125\n");
        assert_eq!(report["sources"]["cases"][1], "the shelf's description of 1676");

        dir.write("a.c", zeros_in_c(RIGHT));
        assert_verdict(&judge(), "AC");
        dir.write("mine/a.out", "1");
        assert_noted(&judge(), "UNCHECKED", "`-1` is not an integer in 0..500");
    }
}
