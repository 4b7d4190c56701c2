//! The log never vouches for what it has refuted, or for what it has not checked.

use pretty_assertions::assert_eq;

use super::{assert_in_order, both_kinds, listed, listed_record, own_log, page, SUMMARY};
use crate::test_dir::{assert_noted, assert_verdict, can_build, TestDir};

#[test]
#[ignore = "judges several times"]
fn a_later_case_refutes_a_solution_and_the_default_moves_on() {
    if !can_build("a.py") {
        return;
    }
    for (dir, folder) in both_kinds() {
        dir.run("record class:sum sum.py --name older --tests sums");
        dir.run("record class:sum three.py --name newer").assert_says(0, "It is not proved");
        assert_eq!(dir.run("export class:sum").stdout, dir.read("three.py"));

        dir.run("sample class:sum four.in four.out")
            .assert_says(0, "`newer` of class:sum is refuted");
        assert_eq!(dir.run("export class:sum").stdout, dir.read("sum.py"));
        dir.run("export class:sum --with newer").assert_refused("refuted by the case `1`");
        assert_in_order(
            &page(&dir, "problems/class-sum/newer.md"),
            &["(refuted)", "Predict", "2 2", "4", "3", "The fix"],
        );
        assert!(dir.read(SUMMARY).contains("[newer (refuted)]"));
        assert!(page(&dir, "mistakes/by-verdict.md").contains("[newer]"));

        // The sample was the mistake, and is mended by hand.
        dir.write(format!("{folder}/samples/1.in"), "2 1")
            .write(format!("{folder}/samples/1.out"), "3");
        assert_eq!(listed_record(&dir, "newer")["caveat"], "not run on every stored case");
        dir.run("refresh");
        assert_eq!(listed(&dir, "class:sum")["default_solution"], "newer");
        assert!(!page(&dir, "mistakes/by-verdict.md").contains("[newer]"));

        // A case that is added by hand counts at once.
        dir.write(format!("{folder}/samples/2.in"), "5 5")
            .write(format!("{folder}/samples/2.out"), "10");
        assert_eq!(dir.run("solve class:sum four.in").stdout, "4\n");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_solution_that_is_not_proved_blames_nobody() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.run("record class:sum three.py --name lucky --tests sums");
    let report = dir.run("judge class:sum sum.py --input sum.txt --json").json();
    assert_noted(&report, "UNCHECKED", "`lucky`, which answers 3, is not proved");
    dir.run("record class:sum three.py --name again --input sum.txt")
        .assert_says(0, "It is not proved");
    dir.run("cases class:sum --out suite").assert_says(0, "35 of them without an answer");

    dir.run("record class:sum sum.py --name right --verdict AC");
    let report = dir.run("judge class:sum times.py --json").json();
    assert_verdict(&report, "WA");
    assert_eq!(report["sources"]["answers"], "the log's solution `right`");
}

#[test]
#[ignore = "judges several times"]
fn only_a_whole_test_against_a_reference_proves_a_solution() {
    if !can_build("a.py") {
        return;
    }
    let generator = "import sys; print(sys.argv[1], 1)";
    let endless = "a, b = map(int, input().split())\nwhile a + b == 12: pass\nprint(a + b)";
    for (options, is_proved) in [
        ("--tests sums", false),
        ("--reference sum.py --generator make.py --rounds 5", false),
        ("--reference sum.py --generator make.py --rounds 25", true),
        ("--reference sum.py --input sum.txt", true),
        ("--reference slow.py --input sum.txt --no-extra-time", false),
    ] {
        let dir = own_log();
        dir.write("make.py", generator).write("slow.py", endless);
        assert_eq!(dir.run(&format!("record class:sum sum.py --name it {options}")).status, 0);
        assert_eq!(listed_record(&dir, "it")["is_proved"], is_proved, "{options}");
        assert_eq!(page(&dir, "problems/class-sum.md").contains("not proved"), !is_proved);
    }
}

#[test]
#[ignore = "judges several times"]
fn a_stale_binary_keeps_no_solution() {
    if !can_build("a.py") {
        return;
    }
    let dir = TestDir::with_checkout();
    dir.write("three.py", "print(3)").run("new 990001 sums");
    let fresh = dir.run("record 990001 three.py --tests sums --name before");
    assert!(fresh.stdout.contains("Kept as a solution") && fresh.stderr.is_empty(), "{fresh:?}");

    dir.write("crates/p990001-sums/src/plain.rs", "pub fn solve() {}");
    let stale = dir.run("record 990001 three.py --name after");
    assert!(
        stale.stdout.contains("Kept as unchecked") && stale.stderr.contains("src is newer"),
        "{stale:?}"
    );
    assert_eq!(listed(&dir, "990001")["default_solution"], "before");
}

#[test]
#[ignore = "judges several times"]
fn removing_a_record_does_not_bring_back_what_it_refuted() {
    if can_build("a.py") {
        let dir = own_log();
        dir.run("record class:sum three.py --name lucky --tests sums");
        dir.run("record class:sum three.py --name caught --input sum.txt --reference sum.py")
            .assert_says(1, "is refuted");
        dir.run("remove class:sum caught --yes").assert_says(0, "witnesses/caught.in");
        assert_eq!(listed_record(&dir, "lucky")["status"], "refuted");
    }
}

#[test]
#[ignore = "judges several times"]
fn answers_come_from_the_surest_solution_and_a_proof_does_not_outlive_its_terms() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.write("narrow.txt", "a b : 1..3")
        .write("small.py", "print(sum(map(int, input().split())) % 7)");
    dir.run("record class:sum sum.py --name accepted --input narrow.txt --verdict AC");
    dir.run("record class:sum small.py --name small");
    assert_eq!(listed_record(&dir, "small")["is_proved"], true);
    assert_verdict(&dir.run("judge class:sum sum.py --input sum.txt --json").json(), "AC");

    dir.write("problems/class-sum/input.txt", "a b : 1..6");
    assert_eq!(listed_record(&dir, "small")["caveat"], "not proved");
    dir.write("problems/class-sum/input.txt", "a b : 1..3");
    assert_eq!(listed_record(&dir, "small")["is_proved"], true);
    dir.write("problems/class-sum/recorded/small/program.py", "print(3)");
    assert_eq!(listed_record(&dir, "small")["is_proved"], false);
}

#[test]
#[ignore = "judges several times"]
fn an_answer_falls_with_the_program_that_gave_it() {
    if !can_build("a.py") {
        return;
    }
    for sample in ["4 5\n9", "1 1\n2"] {
        let dir = own_log();
        dir.run("record class:sum times.py --name weak-tests --input sum.txt --verdict AC");
        dir.run("record class:sum sum.py --name right").assert_says(1, "1 1");
        let (input, answer) = sample.split_once('\n').unwrap();
        dir.write("a.in", input).write("a.out", answer);
        dir.run("sample class:sum a.in a.out")
            .assert_says(0, "`weak-tests` of class:sum is refuted");
        assert_eq!(listed_record(&dir, "right")["status"], "unchecked");
        assert_verdict(&dir.run("judge class:sum sum.py --json").json(), "AC");

        // The program that was blamed can now give answers of its own.
        dir.run("record class:sum sum.py --verdict AC");
        dir.write("late.py", "a, b = map(int, input().split())\nprint(a + b + (a == 6))");
        dir.run("record class:sum late.py --name late");
        assert_eq!(listed_record(&dir, "late")["verdict"], "WA");
    }
}

#[test]
#[ignore = "judges several times"]
fn given_cases_refute_a_solution_and_do_not_stop_the_verdict() {
    if can_build("a.py") {
        let dir = own_log();
        dir.run("record class:sum times.py --name weak-tests --verdict AC");
        assert_eq!(dir.run("judge class:sum sum.py --tests sums").status, 0);
        dir.run("record class:sum sum.py --tests sums")
            .assert_says(0, "`weak-tests` of class:sum is refuted");
    }
}

#[test]
#[ignore = "judges several times"]
fn the_real_judges_word_on_a_program_stands() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.run("record class:sum three.py --tests sums --verdict WA");
    dir.run("record class:sum three.py --name again").assert_says(0, "Kept as an attempt");
    dir.run("review class:sum three.py").assert_refused("the very program");

    dir.write("slow.py", "while True: pass");
    dir.run("record class:sum slow.py --name slow --verdict AC --time-limit 0.1 --no-extra-time");
    assert_eq!(listed(&dir, "class:sum")["default_solution"], "slow");
}
