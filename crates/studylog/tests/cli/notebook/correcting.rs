//! A wrong case, reference or description gives way to its correction.

use pretty_assertions::assert_eq;

use super::{checkout, listed_record, own_log};
use crate::test_dir::{assert_verdict, can_build};

#[test]
#[ignore = "judges several times"]
fn a_corrected_answer_replaces_the_stored_one() {
    if !can_build("a.py") {
        return;
    }
    for correction in
        ["record class:sum three.py --tests sums", "sample class:sum sums/a.in sums/a.out"]
    {
        let dir = own_log();
        dir.write("sums/a.out", "4").run("record class:sum sum.py --name blamed --tests sums");
        assert_eq!(listed_record(&dir, "blamed")["status"], "failed");
        dir.write("sums/a.out", "3");
        assert_verdict(&dir.run("judge class:sum sum.py --tests sums --json").json(), "AC");

        dir.run(correction).assert_says(0, "`cases/a` had another answer");
        assert_eq!(listed_record(&dir, "blamed")["status"], "unchecked");
        assert_verdict(&dir.run("judge class:sum sum.py --json").json(), "AC");
        let is_old_answer = |(path, bytes): &(std::path::PathBuf, Vec<u8>)| {
            path.ends_with("cases/a.out") && bytes == b"4\n"
        };
        assert!(dir.files().iter().any(is_old_answer));
    }
}

#[test]
#[ignore = "judges several times"]
fn a_removed_case_takes_its_verdicts_with_it() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.run("record class:sum sum.py --name earlier --tests sums");
    dir.run("sample class:sum four.in sums/a.out")
        .assert_says(0, "`earlier` of class:sum is refuted");
    dir.run("record class:sum sum.py --name later").assert_says(1, "WA");
    dir.run("remove class:sum samples/7 --yes").assert_refused("it has samples/1, cases/a");
    dir.run("remove class:sum samples/1 --yes").assert_says(0, "`later` had failed on that case");
    let statuses = ["earlier", "later"].map(|name| listed_record(&dir, name)["status"].take());
    assert_eq!(statuses, ["solution", "unchecked"]);
}

#[test]
#[ignore = "judges several times"]
fn a_new_reference_answers_the_old_witnesses_afresh() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.write("wrong.py", "a, b = map(int, input().split())\nprint(0 if a > 5 else a + b)");
    dir.run("record class:sum three.py --name guess --input sum.txt --reference wrong.py");
    dir.run("record class:sum sum.py --name blamed").assert_says(1, "6 1");
    dir.run("record class:sum sum.py --name right --reference sum.py").assert_says(0, "AC");
    let statuses = ["guess", "blamed"].map(|name| listed_record(&dir, name)["status"].take());
    assert_eq!(statuses, ["failed", "solution"]);
    assert_eq!(dir.read("problems/class-sum/recorded/guess/witness.out"), "2\n");
}

#[test]
#[ignore = "judges several times"]
fn a_witness_that_a_narrower_description_forbids_no_longer_counts() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.write("wide.txt", "a b : 1..7");
    dir.write("table.py", "a, b = map(int, input().split())\nprint([0, 1, 2, 3, 4, 5, 6][a] + b)");
    dir.run("record class:sum table.py --name table --input wide.txt --reference sum.py")
        .assert_says(1, "RE");
    dir.run("record class:sum sum.py --input sum.txt")
        .assert_says(0, "is illegal, and was left out");
    assert_eq!(listed_record(&dir, "table")["status"], "solution");
}

#[test]
#[ignore = "judges several times"]
fn a_case_that_the_shelf_forbids_is_not_kept() {
    if can_build("a.py") {
        let dir = checkout();
        dir.write("far/1.in", "5 100001").write("far/1.out", "3").write("a.kt", "");
        dir.run("record 1697 a.kt --verdict AC --tests far").assert_says(0, "`1.in` is not kept");
        assert!(!dir.path("book/problems/1697/cases").exists());
    }
}

#[test]
#[ignore = "judges several times"]
fn a_tolerance_clears_a_wa_that_was_only_for_rounding() {
    if can_build("a.py") {
        let dir = own_log();
        dir.write("near.py", "print(sum(map(int, input().split())) + 1e-7)");
        dir.run("record class:sum near.py --name near --tests sums").assert_says(1, "WA");
        dir.run("record class:sum times.py --name far").assert_says(1, "WA");
        dir.run("record class:sum sum.py --tolerance 1e-6");
        let statuses = ["near", "far"].map(|name| listed_record(&dir, name)["status"].take());
        assert_eq!(statuses, ["solution", "failed"]);
    }
}

#[test]
#[ignore = "judges several times"]
fn two_samples_that_contradict_each_other_blame_nobody() {
    if can_build("a.py") {
        let dir = own_log();
        dir.run("sample class:sum four.in four.out");
        dir.write("problems/class-sum/samples/2.in", "2 2")
            .write("problems/class-sum/samples/2.out", "5");
        dir.run("refresh")
            .assert_says(0, "samples/1, samples/2 of class:sum give one input two answers");
        assert_verdict(&dir.run("judge class:sum sum.py --json").json(), "UNCHECKED");
        dir.run("sample class:sum four.in four.out")
            .assert_says(0, "`samples/2` had another answer");
        assert_verdict(&dir.run("judge class:sum sum.py --json").json(), "AC");
    }
}
