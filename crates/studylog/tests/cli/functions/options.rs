//! The options and the commands that serve a whole program serve a function too.

use pretty_assertions::assert_eq;

use super::Problem;
use crate::test_dir::{assert_noted, assert_verdict, can_build, TestDir};

const JUDGE: &str = "judge programmers:990001 mine.py --input input.txt --json";

/// The greatest of some numbers, with a program that starts from zero.
fn greatest() -> TestDir {
    let dir = TestDir::with_own_log();
    dir.write("input.txt", "solution(a: int[]) -> int\nn : 1..30\na : list n of -99..99");
    dir.write("mine.py", "def solution(a):\n    return max([0] + a)");
    dir
}

#[test]
#[ignore = "shrinks with references in three languages"]
fn a_reference_is_a_function_in_any_language() {
    for (file, code) in [
        ("right.js", "const solution = (a) => Math.max(...a)"),
        ("right.java", "class Solution { int solution(int[] a) { return java.util.Arrays.stream(a).max().getAsInt(); } }"),
        ("right.c", "#include <stddef.h>\nint solution(int a[], size_t n) { int m = *a; while (n--) if (a[n] > m) m = a[n]; return m; }"),
    ] {
        if can_build(file) && can_build("mine.py") {
            let report = greatest().write(file, code).run(&format!("{JUDGE} --reference {file}")).json();
            assert_eq!(report["counterexample"]["input"], "[-1]\n");
            assert_eq!(report["counterexample"]["expected"], "-1");
        }
    }
}

#[test]
#[ignore = "runs programs many times"]
fn a_reference_that_returns_no_right_value_blames_nobody() {
    if !can_build("mine.py") {
        return;
    }
    for (body, words) in
        [("print(max(a))", "it returned null"), ("return str(max(a))", "is no `int`")]
    {
        let dir = greatest();
        dir.write("right.py", format!("def solution(a):\n    {body}"));
        dir.run(&format!("{JUDGE} --reference right.py")).assert_refused(words);
    }
}

#[test]
#[ignore = "runs programs many times"]
fn a_checker_gets_the_arguments_and_both_results_as_json() {
    if !can_build("mine.py") {
        return;
    }
    let problem = Problem::new().with_case("[1, 3, 5]", "1");
    let checker = "import json, sys\ngiven, result = (json.load(open(it)) for it in sys.argv[1:3])
sys.exit(result not in given)";
    problem.dir.write("check.py", checker);
    let judge = |result: &str| {
        problem
            .dir
            .write("mine.py", format!("def solution(a):\n    print('x')\n    return {result}"));
        problem
            .dir
            .run(&(problem.command("judge", "mine.py") + " --checker check.py --json"))
            .json()
    };
    assert_verdict(&judge("a[-1]"), "AC");
    assert_verdict(&judge("2"), "WA");
}

#[test]
fn the_shelf_answers_a_function_and_writes_its_cases() {
    let dir = TestDir::with_checkout();
    // Of +4+1+2+1 with any signs, only +4+1-2+1 and +4-1+2-1 make 4.
    dir.write("call.txt", "[4, 1, 2, 1]\r\n4");
    assert_eq!(dir.run("solve programmers:43165 call.txt").stdout, "2\n");
    dir.run("shelf 타겟").assert_says(0, "programmers:43165  Target number (타겟 넘버)");
    dir.run("describe programmers:43165").assert_says(0, "\nsolution(numbers: int[], target: int)");

    dir.run("cases programmers:12952 --out queens").assert_says(0, "Wrote 12 cases");
    let files = dir.files();
    let (input, _) = files
        .iter()
        .find(|(path, text)| path.starts_with(dir.path("queens")) && text == b"8\n")
        .unwrap();
    assert_eq!(std::fs::read_to_string(input.with_extension("out")).unwrap(), "92\n");
}

#[test]
#[ignore = "runs a whole suite"]
fn a_pass_says_that_the_site_also_scores_speed() {
    if can_build("a.c") {
        let dir = TestDir::with_checkout();
        dir.write("a.c", "int solution(int n) { return n ? n % 2 + solution(n / 2) : 0; }");
        assert_noted(&dir.run("judge programmers:12980 a.c --json").json(), "AC", "efficiency");
    }
}

#[test]
fn a_long_result_is_shown_where_it_differs() {
    let answer = format!("{:?}", Vec::from_iter(0..500));
    let problem = Problem::new().with_case("500", &answer);
    if can_build("a.py") {
        problem
            .dir
            .write("a.py", "def solution(n):\n    return [x * (x != 321) for x in range(n)]");
        let judged = problem.dir.run(&problem.command("judge", "a.py"));
        judged.assert_says(1, "They first differ at [321]: expected `321`, got `0`.");
        judged.assert_says(1, "320, 0, 322");
    }
}
