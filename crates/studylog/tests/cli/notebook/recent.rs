//! The counterexamples that the cache keeps: `record --last`, `run --witness`, and trying them first.

use pretty_assertions::assert_eq;

use super::{listed_record, own_log};
use crate::test_dir::{assert_verdict, can_build, TestDir};

const JUDGE: &str = "judge class:sum late.py --input sum.txt --reference sum.py";

/// `late.py` is wrong only where `a` is 6, and has been judged.
fn after_a_failure() -> TestDir {
    let dir = own_log();
    dir.write("late.py", "a, b = map(int, input().split())\nprint(a + b + (a == 6))");
    dir.run(JUDGE).assert_says(1, "6 1");
    dir
}

#[test]
#[ignore = "judges several times"]
fn a_program_that_was_just_broken_is_not_recorded_as_a_solution() {
    if can_build("a.py") {
        let dir = after_a_failure();
        assert_eq!(dir.run(&format!("{JUDGE} --json")).json()["cases_run"], 1);
        dir.run("record class:sum late.py --tests sums").assert_says(1, "Kept as an attempt");
        assert_eq!(dir.read("problems/class-sum/recorded/attempt-1/witness.out"), "7\n");
    }
}

#[test]
#[ignore = "judges several times"]
fn last_keeps_the_outcome_and_the_options_without_running_the_program() {
    if !can_build("a.py") {
        return;
    }
    let dir = after_a_failure();
    dir.run("record class:sum three.py --last").assert_refused("no last run");
    dir.run("record class:sum late.py --last --seed 3").assert_refused("leave out --seed 3");

    let mut without_python =
        dir.command(&["record", "class:sum", "late.py", "--last", "--name", "it"]);
    crate::test_dir::finish(without_python.env("PATH", "")).assert_says(1, "as the last run found");
    assert_eq!(listed_record(&dir, "it")["verdict"], "WA");
    assert_eq!(dir.read("problems/class-sum/recorded/it/witness.in"), "6 1\n");
    assert_eq!(dir.read("problems/class-sum/helpers/reference/sum.py"), dir.read("sum.py"));

    dir.write("sum.py", "print(0)")
        .run("record class:sum late.py --last")
        .assert_refused("no last run");
}

#[test]
#[ignore = "judges several times"]
fn run_takes_the_last_counterexample_with_its_reference() {
    if can_build("a.py") {
        own_log().run("run class:sum sum.py --witness").assert_refused("no counterexample");
        let dir = after_a_failure();
        dir.run("run class:sum late.py --witness").assert_says(1, "Output:\n    8\n");
        dir.run("run class:sum sum.py --witness").assert_says(0, "The answer is right");
    }
}

#[test]
#[ignore = "judges several times"]
fn an_old_input_or_answer_blames_no_right_program() {
    if !can_build("a.py") {
        return;
    }
    // Another problem has the same name, and takes one number.
    let dir = after_a_failure();
    dir.write("echo.py", "print(int(input()))").write("one.txt", "a : 1..3");
    dir.write("one/1.in", "1").write("one/1.out", "1");
    for options in ["--tests one", "--input one.txt", "--tests one --reference echo.py"] {
        assert_eq!(dir.run(&format!("judge class:sum echo.py {options}")).status, 0, "{options}");
    }
    // The reference was the wrong one of the two.
    dir.run("judge class:sum sum.py --input sum.txt --reference late.py").assert_says(1, "WA");
    assert_verdict(&dir.run("judge class:sum sum.py --input sum.txt --json").json(), "UNCHECKED");
    dir.run("judge class:sum sum.py --input sum.txt --reference late.py").assert_says(1, "WA");
    dir.run("record class:sum sum.py --verdict AC").assert_says(0, "Kept as a solution");
    dir.run("record class:sum sum.py --input sum.txt --reference sum.py").assert_says(0, "AC");
}
