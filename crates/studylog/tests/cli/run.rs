//! `run`: one input of the learner's own.

use std::fs::File;

use crate::test_dir::{can_build, finish, TestDir, SUM_IN_C, SUM_IN_PYTHON};

#[test]
#[ignore = "runs programs many times"]
fn it_shows_the_output_and_standard_error_beside_the_right_answer() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("a.py", "import sys\ninput()\nprint('\\x1b[2Jhere', file=sys.stderr)\nprint(3)");
        // The shortest way across two by two cells has three of them, and across three by three five.
        dir.write("small", "\u{feff}2\t2\r\n\r\n00\r\n00").write("large", "3 3\n000\n000\n000\n");
        let right = dir.run("run 2206 a.py small");
        right.assert_says(0, "Output:\n    3\nStandard error:\n    \\u{1b}[2Jhere\n");
        right.assert_says(0, "The answer is right on this input.\nIt took 0.");

        let mut piped = dir.command(&["run", "2206", "a.py"]);
        let wrong = finish(piped.stdin(File::open(dir.path("large")).unwrap()));
        wrong.assert_says(1, "from the log's solution:\n    5\n\nWA: wrong answer on this input.");
    }
}

#[test]
#[ignore = "runs programs many times"]
fn an_illegal_input_is_run_but_gets_no_verdict() {
    if can_build("a.py") {
        let dir = TestDir::with_checkout();
        dir.write("a.py", "print(int(input()) * 2)").write("zero", "0\n").write("word", "x\n");
        let run = dir.run("run 1463 a.py zero --reference a.py");
        run.assert_says(0, "Output:\n    0\n\nThe input is illegal");
        run.assert_says(0, "`0` is not an integer in 1..1000000");
        let crash = dir.run("run 1463 a.py word");
        crash.assert_says(1, "The program exited with status 1.");
        assert!(crash.stdout.contains("ValueError") && !crash.stdout.contains("RE:"), "{crash:?}");
    }
}

#[test]
#[ignore = "judges several times"]
fn the_answer_comes_from_a_case_or_a_reference_that_can_be_believed() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("a.py", SUM_IN_PYTHON).write("mine", "5 6\n");
        dir.write("product.py", "a, b = map(int, input().split())\nprint(a * b)");
        dir.run("run unknown a.py mine").assert_says(0, "    11\n\nThere is no right answer");
        dir.run("run sum product.py sums/a.in --tests sums").assert_says(1, "this input:\n    3\n");
        dir.run("run sum product.py mine --reference a.py").assert_says(1, "a.py:\n    11\n");
        let misled = dir.run("run sum a.py mine --tests sums --reference product.py");
        misled.assert_says(0, "The right answer is not known: the reference fails the case `a.in`");
        dir.run("run sum a.py missing").assert_refused("missing");
    }
}

#[test]
#[ignore = "judges several times"]
fn it_reports_findings_slowness_and_compile_errors() {
    if can_build("a.c") {
        let dir = TestDir::new();
        dir.write("a.c", SUM_IN_C).write("huge", "2000000000 2000000000");
        dir.run("run sum a.c huge").assert_says(0, "Warning: a.c:2: signed integer overflow");

        let slow = SUM_IN_C.replace("printf", "while (clock() < CLOCKS_PER_SEC * 0.3) {} printf");
        dir.write("slow.c", format!("#include <time.h>\n{slow}"));
        let run = dir.run("run sum slow.c sums/a.in --tests sums --time-limit 0.2");
        run.assert_says(1, "Output:\n    3\n");
        run.assert_says(1, "TLE: time limit exceeded on this input.");
        let close = dir.run("run sum slow.c sums/a.in --tests sums --time-limit 0.28");
        close.assert_says(0, "We cannot tell whether it passes on this input.");
        close.assert_says(0, "too close to call");

        dir.write("a.c", "int main() { return x; }");
        dir.run("run sum a.c huge").assert_says(1, "CE: compile error.\n\nThe compiler said:");
    }
}
