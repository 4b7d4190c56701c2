//! `review`: when a mistake is due, and what counts as a pass.

use pretty_assertions::assert_eq;

use super::{assert_in_order, listed, own_log, page};
use crate::test_dir::can_build;

#[test]
fn the_wait_grows_with_each_pass_that_was_due() {
    let dir = own_log();
    dir.run("review").assert_says(0, "no recorded mistakes");
    dir.run("record class:sum times.py --verdict WA --date 2020-01-01");
    let mut reviews = "format = 2\n".to_owned();
    dir.run("review").assert_says(0, "due 2020-01-02");
    for (day, passed, due) in [
        ("2020-01-02", true, "2020-01-05"),
        ("2020-01-03", true, "2020-01-05"),
        ("2020-01-10", true, "2020-01-17"),
        ("2020-01-17", true, "2020-01-31"),
        ("2020-01-20", false, "2020-01-21"),
    ] {
        reviews += &format!("[[review]]\ndate = {day}\npassed = {passed}\n");
        dir.write("problems/class-sum/reviews.toml", &reviews)
            .run("review")
            .assert_says(0, &format!("due {due}"));
    }
    dir.run("review class:sum sum.py --verdict AC").assert_says(0, "The review is passed");
    dir.run("review").assert_says(0, "Nothing is due. The next review is on");
}

#[test]
#[ignore = "judges several times"]
fn a_review_starts_with_the_old_witnesses() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.run("sample class:sum four.in four.out");
    dir.run("record class:sum times.py --name times --input sum.txt --reference sum.py --date 2020-01-01");
    dir.write("zero.py", "print(0)");
    dir.run("review class:sum zero.py")
        .assert_says(1, "your old mistake `times` breaks this program too");
    dir.run("review class:sum sum.py").assert_says(0, "The review is passed");
    assert_in_order(
        &page(&dir, "problems/class-sum/times.md"),
        &["**Reviews:** failed on", ", passed on", "The next is due on"],
    );
    assert_eq!(listed(&dir, "class:sum")["default_solution"], "solution-2");
    dir.run("review class:sum sum.py").assert_says(0, "has this solution already");
}

#[test]
#[ignore = "judges several times"]
fn a_pass_counts_only_for_the_mistakes_that_a_case_would_show() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.write("again.py", "print(1 + 2)\n").write("zero.py", "print(0)");
    dir.run("record class:sum three.py --name unseen --tests sums --verdict WA --date 2020-01-01");
    dir.write("same.py", "# Afresh.\nprint(3)\n");
    dir.run("review class:sum same.py").assert_refused("the very program");
    dir.run("review class:sum again.py").assert_says(0, "does not count for `unseen`");
    assert!(!dir.path("problems/class-sum/reviews").exists());

    dir.run("record class:sum zero.py --name seen --date 2020-02-01");
    dir.run("review class:sum again.py").assert_says(0, "passed for the other mistakes");
    let due = dir.run("review").stdout;
    assert!(due.contains("unseen") && !due.contains(" seen"), "{due}");
    assert!(listed(&dir, "class:sum")["default_solution"].is_null());

    // With a reference the old mistake gets its witness, and the review counts.
    let done = dir.run("review class:sum sum.py --input sum.txt --reference sum.py");
    done.assert_says(0, "The review is passed.");
    dir.run("review").assert_says(0, "Nothing is due");
    dir.run("review class:sum again.py").assert_says(1, "your old mistake `unseen`");
}

#[test]
#[ignore = "judges several times"]
fn a_fix_in_a_module_makes_another_program() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.write("main.py", "from lib import add\nprint(add(*map(int, input().split())))\n");
    dir.write("lib.py", "def add(a, b): return a * b\n");
    dir.run("record class:sum main.py --name slip --tests sums --verdict WA");
    dir.run("review class:sum main.py").assert_refused("the very program");
    dir.write("lib.py", "def add(a, b): return a + b\n");
    dir.run("review class:sum main.py --verdict AC").assert_says(0, "Kept as a solution");
    assert_in_order(
        &page(&dir, "problems/class-sum/slip.md"),
        &["The fix", "In lib.py", "-def add(a, b): return a * b", "+def add"],
    );

    // The answers of the fixed program are not in doubt for the sake of the other's WA.
    dir.run("record class:sum three.py --name three --input sum.txt").assert_says(1, "WA");
    assert_eq!(super::listed_record(&dir, "three")["status"], "failed");
}
