//! `--tolerance`, `--ignore-case`, `--checker` and `--validator`.

use pretty_assertions::assert_eq;

use crate::test_dir::{assert_noted, assert_verdict, can_build, TestDir};

/// Any two numbers that add up to the input's are right.
const CHECKER: &str = "import sys
given, output, _ = (sum(map(int, open(path).read().split())) for path in sys.argv[1:])
if given != output:
    sys.exit(f'they add up to {output}')";

#[test]
#[ignore = "judges several times"]
fn a_tolerance_or_letter_case_is_allowed_only_when_asked_for() {
    if can_build("a.py") {
        let dir = TestDir::new();
        let judge = |text, options| dir.judge_sum("a.py", format!("print('{text}')"), options);
        assert_noted(&judge("3.00001", &[]), "WA", "--tolerance");
        assert_verdict(&judge("3.00001", &["--tolerance", "1e-5"]), "AC");
        assert_verdict(&judge("3.0001", &["--tolerance", "1e-5"]), "WA");
        dir.write("sums/a.out", "YES");
        assert_noted(&judge("Yes", &[]), "WA", "--ignore-case");
        assert_verdict(&judge("Yes", &["--ignore-case"]), "AC");
        assert_verdict(&judge("No", &["--ignore-case"]), "WA");
    }
}

#[test]
#[ignore = "judges several times"]
fn under_a_tolerance_or_a_checker_a_right_answer_may_be_far_longer() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("sums/a.out", "0.5\n".repeat(100_000)).write("any.py", "");
        let verbose = "print('%.18f\\n' % 0.5 * 100000)";
        assert_verdict(&dir.judge_sum("a.py", verbose, &["--tolerance", "1e-9"]), "AC");
        assert_verdict(&dir.judge_sum("a.py", verbose, &["--checker", "any.py"]), "AC");
        assert_verdict(&dir.judge_sum("a.py", verbose, &[]), "OLE");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_checker_decides_and_its_own_faults_give_no_verdict() {
    if can_build("a.py") {
        let dir = TestDir::new();
        let options = ["--checker", "check.py"];
        dir.write("check.py", CHECKER);
        assert_verdict(&dir.judge_sum("a.py", "print(5, -2)", &options), "AC");
        assert_noted(&dir.judge_sum("a.py", "print(5, 2)", &options), "WA", "they add up to 7");

        let with = |checker: &str| {
            dir.write("check.py", checker).run("judge x a.py --tests sums --checker check.py")
        };
        with("exit(3)").assert_refused("the checker check.py failed");
        // Python ends with status 1 here, as it does for a wrong answer.
        with("misspelt()").assert_refused("refuses even the expected answer");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_validator_refuses_illegal_cases_and_lets_failing_ones_shrink() {
    if can_build("a.py") {
        let dir = TestDir::new();
        let read = "n = int(input())\nlist = [*map(int, input().split())]\n";
        dir.write("legal.py", format!("{read}assert len(list) == n >= 2 and min(list) >= 1"));
        dir.write("right.py", format!("{read}print(max(list))"));
        dir.write("a.py", format!("{read}print(list[-1])"));
        dir.write("sums/a.in", "6\n10 20 90 30 40 50\n").write("sums/a.out", "90\n");
        let line = "judge x a.py --tests sums --reference right.py --validator legal.py --json";
        assert_eq!(dir.run(line).json()["counterexample"]["input"], "2\n2 1\n");
        dir.write("sums/a.in", "1\n90\n").run(line).assert_refused("validator legal.py refuses it");
    }
}
