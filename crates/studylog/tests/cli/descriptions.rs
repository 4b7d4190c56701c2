//! `--input`, `describe`, and a reference that stands alone.

use pretty_assertions::assert_eq;

use crate::test_dir::{assert_noted, assert_verdict, can_build, TestDir, SUM_IN_C};

const JUDGE: &str = "judge class:sum a.c --input sum.txt --json";
const WITH_REFERENCE: &str = "judge class:sum a.c --input sum.txt --reference right.c --json";

/// The program under test is the right one, with `a + b` replaced.
fn dir_with(sum: &str) -> TestDir {
    let dir = TestDir::with_checkout();
    dir.write("sum.txt", "a b : 0..9\n").write("right.c", SUM_IN_C);
    dir.write("a.c", SUM_IN_C.replace("a + b", sum));
    dir
}

#[test]
#[ignore = "runs many cases"]
fn a_description_and_a_reference_give_a_small_counterexample() {
    if can_build("a.c") {
        let dir = dir_with("(short) (a + b)");
        let report = dir.write("sum.txt", "a : 0..10^9, b : 0..0").run(WITH_REFERENCE).json();
        assert_noted(&report, "WA", "legal by the description sum.txt");
        assert_eq!(report["counterexample"]["input"], "32768 0\n");
        assert_eq!(report["counterexample"]["expected"], "32768");
        assert_eq!(report["sources"]["cases"][0], "the description sum.txt");
        assert_eq!(report["sources"]["answers"], "the reference right.c");
    }
}

#[test]
#[ignore = "judges several times"]
fn with_no_answer_to_compare_it_is_never_accepted() {
    if can_build("a.c") {
        let dir = dir_with("a + b");
        let report = dir.run(JUDGE).json();
        assert_noted(&report, "UNCHECKED", "--reference");
        assert_eq!(report["cases_compared"], 0);
        let text = dir.run("judge class:sum a.c --input sum.txt").stdout;
        assert!(text.starts_with("UNCHECKED") && text.contains("answer: 0. Only run: "), "{text}");

        let report = dir.run(&format!("{JUDGE} --tests sums")).json();
        assert_verdict(&report, "AC");
        assert!(report["cases_compared"] == 1 && report["cases_run"].as_u64() > Some(50));
    }
}

#[test]
#[ignore = "judges several times"]
fn crashes_and_undefined_behaviour_need_no_reference() {
    if can_build("a.c") {
        let report = dir_with("a / (b - 7)").run(JUDGE).json();
        assert_verdict(&report, "RE");
        assert_eq!(report["counterexample"]["input"], "0 7\n");
        assert_eq!(report["counterexample"]["is_expected_known"], false);

        let report = dir_with("a * (1 << 29) + b").run(JUDGE).json();
        assert_verdict(&report, "UNCHECKED");
        assert_eq!(report["findings"][0]["input"], "4 0\n");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_faulty_reference_is_blamed_and_the_program_is_not() {
    if can_build("a.c") {
        let dir = dir_with("a + b");
        dir.write("right.c", SUM_IN_C.replace("a + b", "a * b"));
        let on_the_sample = dir.run(&format!("{WITH_REFERENCE} --tests sums"));
        on_the_sample.assert_refused("the reference fails the case `a.in`");
        dir.write("right.c", SUM_IN_C.replace("a + b", "a + b + 0 * (volatile int) {a / b}"));
        dir.run(WITH_REFERENCE)
            .assert_refused("the reference failed on the case `least-2`: right.c");
    }
}

#[test]
#[ignore = "waits"]
fn a_case_that_is_too_much_for_the_reference_is_only_run() {
    if can_build("a.c") {
        let dir = dir_with("a + b");
        let greedy = "if (a + b == 18) for (;;) *(volatile char *) malloc(4000) = 1; printf";
        dir.write(
            "right.c",
            format!("#include <stdlib.h>\n{}", SUM_IN_C.replace("printf", greedy)),
        );
        let report = dir.run(&format!("{WITH_REFERENCE} --memory-limit 16")).json();
        assert_noted(&report, "AC", "no answer to 1 of the cases");
    }
}

#[test]
fn a_slip_or_a_sample_that_breaks_the_description_is_refused() {
    let dir = dir_with("a + b");
    let slip = dir.write("sum.txt", "a : 0..9, b : 0..c\n").run("cases x --input sum.txt --out o");
    slip.assert_refused("the description sum.txt, line 1: `c` is not known");
    if can_build("a.c") {
        let broken = dir.write("sum.txt", "a b : 2..9").run(&format!("{JUDGE} --tests sums"));
        broken.assert_refused("a.in: line 1: `1` is not an integer in 2..9");
        broken.assert_refused("Line 1 of the description");
    }
}

#[test]
fn cases_are_the_same_however_the_description_was_saved() {
    let clean = "n : 1..2\nrepeat n:\n  a : 0..1\n";
    let saved = "\u{feff}n : 1..2\r\n\r\nrepeat n:\r\n\ta : 0..1";
    let [clean, saved] = [clean, saved].map(|text| {
        let dir = TestDir::new();
        assert_eq!(dir.write("d.txt", text).run("cases x --input d.txt --out o").status, 0);
        let files = dir.files().into_iter().filter(|(path, _)| path.starts_with(dir.path("o")));
        let input = |(path, text): (std::path::PathBuf, _)| {
            assert!(path.extension().is_some_and(|it| it == "in"), "there is no reference");
            text
        };
        Vec::from_iter(files.map(input))
    });
    // Two inputs have one row, and four have two.
    assert_eq!(clean.len(), 6);
    assert_eq!(clean, saved);
}

#[test]
fn describe_prints_what_can_be_given_as_input() {
    let dir = TestDir::with_checkout();
    let entry = dir.run("describe 1463").stdout;
    assert!(entry.starts_with("# 1463 ") && entry.contains("1로 만들기"), "{entry}");
    dir.write("d.txt", entry).write("a.py", "").write("sums/a.in", "1000001");
    if can_build("a.py") {
        dir.run("judge x a.py --input d.txt --tests sums").assert_refused("in 1..1000000");
    }
    assert!(dir.run("describe 2252").stdout.contains("several right answers"));
    dir.run("describe swea:1463").assert_refused("no description");
}

#[test]
fn a_problem_crates_description_is_held_to_its_samples() {
    let dir = TestDir::with_checkout();
    let only_this_map = "n m : 1..1\ng : grid n m of \"0\"\n";
    dir.write("crates/p2206-break-one-wall/data/input.txt", only_this_map);
    assert_eq!(dir.run("describe 2206").stdout, only_this_map);
    dir.run("cases 2206 --out o").assert_refused("p2206-break-one-wall/data/input.txt is wrong");
}
