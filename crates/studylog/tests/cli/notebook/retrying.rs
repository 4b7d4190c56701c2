//! A mistake that has no witness is tried again when its problem gains something.

use pretty_assertions::assert_eq;

use super::{assert_in_order, listed_record, own_log, page};
use crate::test_dir::can_build;

#[test]
fn a_later_sample_becomes_its_witness() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.run("record class:sum three.py --name first --verdict WA");
    dir.run("run class:sum three.py --witness first").assert_refused("no input is known");
    dir.run("sample class:sum four.in four.out")
        .assert_says(0, "`first` of class:sum has its witness");
    assert_in_order(&page(&dir, "problems/class-sum/first.md"), &["Predict", "2 2", ">4<", ">3<"]);
}

#[test]
#[ignore = "judges several times"]
fn so_does_what_a_reference_or_an_accepted_program_finds() {
    if !can_build("a.py") {
        return;
    }
    for gain in
        ["record class:sum sum.py --verdict AC", "record class:sum times.py --reference sum.py"]
    {
        let dir = own_log();
        let first =
            "record class:sum three.py --name first --input sum.txt --verdict WA --cause Guessed";
        dir.run(first).assert_says(0, "the real judge's word");
        dir.write("late.py", "a, b = map(int, input().split())\nprint(a + b + (a == 6))");
        dir.run("record class:sum late.py --name late").assert_says(0, "Kept as unchecked");

        let said = dir.run(gain).stderr;
        assert!(said.contains("`late` of class:sum was judged again: it gets WA"), "{said}");
        assert_eq!(dir.read("problems/class-sum/recorded/first/witness.in"), "1 1\n");
        assert_eq!(dir.read("problems/class-sum/recorded/late/witness.out"), "7\n");
        let record = listed_record(&dir, "first");
        assert_eq!((&record["caveat"], &record["cause"]), (&().into(), &"Guessed".into()));
        dir.run("run class:sum three.py --witness first").assert_says(1, "WA");
        assert_eq!(dir.run("refresh").stderr, "", "nothing is tried twice");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_solution_that_is_not_proved_is_judged_again_too() {
    if can_build("a.py") {
        let dir = own_log();
        dir.run("record class:sum three.py --name lucky --tests sums");
        dir.run("record class:sum sum.py --name right");
        dir.run("record class:sum sum.py --input sum.txt --verdict AC");
        assert_eq!(listed_record(&dir, "lucky")["status"], "failed");
        assert_eq!(listed_record(&dir, "right")["is_proved"], true);
    }
}
