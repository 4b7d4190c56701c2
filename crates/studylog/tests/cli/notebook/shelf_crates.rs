//! The shelf's crates give way to whatever a learner has kept for their problems.

use pretty_assertions::assert_eq;
use serde_json::Value;

use super::{assert_in_order, listed, page, SUMMARY};
use crate::test_dir::{root, TestDir};

const CRATE: &str = "crates/p1629-modular-power";
const RIGHT: &str = "print(pow(*map(int, input().split())))\n";

fn checkout_with_the_crate() -> TestDir {
    let dir = TestDir::with_checkout();
    dir.copy(&root(), CRATE, &["snapshots"]);
    dir
}

fn programs_of(problem: &Value) -> Vec<(&str, bool)> {
    let mut programs = Vec::new();
    for program in problem["programs"].as_array().unwrap() {
        programs.push((program["name"].as_str().unwrap(), program["is_recorded"] == true));
    }
    programs
}

#[test]
fn without_a_log_its_solution_is_listed_run_and_exported() {
    let dir = TestDir::new();
    assert_eq!(listed(&dir, "1629")["default_solution"], "plain");
    dir.write("legal.in", "\u{feff}10\t11 12\r\n\r\n").write("illegal.in", "10 11 0\n");
    assert_eq!(dir.run("solve 1629 legal.in --with plain").stdout, "4\n");
    dir.run("solve 1629 illegal.in --with plain").assert_refused("line 1");
    dir.run("export 1629").assert_says(0, "pub struct Scanner");
}

#[test]
fn a_checkout_lists_it_once() {
    let dir = checkout_with_the_crate();
    assert_eq!(dir.run("list").stdout.matches("1629 Multiplication").count(), 1);
    dir.write("book/problems/1629/problem.toml", "format = 2\ntitle = \"Multiplication\"\n");
    assert_eq!(dir.run("list").stdout.matches("1629 Multiplication").count(), 1);
}

#[test]
#[ignore = "judges a program on a whole suite twice"]
fn a_learners_records_keep_their_place_and_their_names() {
    let kinds = [
        (TestDir::with_own_log(), "problems/1629"),
        (checkout_with_the_crate(), "book/problems/1629"),
    ];
    for (dir, folder) in kinds {
        dir.write("right.py", RIGHT).write("wrong.py", "print(0)\n");
        assert_eq!(dir.run("record 1629 wrong.py --name halves-twice").status, 1);
        assert_eq!(listed(&dir, "1629")["default_solution"], Value::Null);
        assert_eq!(dir.run("record 1629 right.py --name plain").status, 0);

        assert_eq!(dir.read(&format!("{folder}/recorded/plain/program.py")), RIGHT);
        assert_eq!(dir.run("export 1629").stdout, RIGHT);
        assert_eq!(dir.run("export 1629 --with plain").stdout, RIGHT);
        let problem = listed(&dir, "1629");
        let mut programs = programs_of(&problem);
        programs.retain(|(name, _)| *name != "reduces-too-late");
        assert_eq!(programs, [("halves-twice", true), ("plain", true)]);
        assert_in_order(
            &page(&dir, "problems/1629.md"),
            &["halves-twice", "## Solution", "[plain]"],
        );
    }
}

#[test]
fn a_learners_own_crate_stands_beside_it_and_is_removed_alone() {
    let dir = checkout_with_the_crate();
    dir.run("new 1629 modular-power").assert_refused("exists already");
    assert_eq!(dir.run("new 1629 my-power").status, 0);
    dir.run("new 1629 again").assert_refused("as crates/p1629-my-power");
    assert_eq!(dir.run("remove 1629 --yes").status, 0);
    assert!(!dir.path("crates/p1629-my-power").exists());
    assert_eq!(dir.run("remove 1629 --yes").status, 2);
    assert!(dir.path(CRATE).join("src/plain.rs").exists());
}

#[test]
fn a_new_chapter_stays_out_of_the_books_topics() {
    let dir = checkout_with_the_crate();
    let topics = "# Summary\n\n# Numbers\n\n- [A](problems/1-a.md)\n\n# Graphs\n\n- [B](problems/9999-b.md)\n";
    let manual = "\n# Manual\n\n- [C](c.md)\n";
    dir.write(SUMMARY, format!("{topics}{manual}"));
    assert_eq!(dir.run("new 1629 my-power").status, 0);
    assert_eq!(dir.run("new 1000 sum").status, 0);
    let summary = dir.read(SUMMARY);
    assert_in_order(&summary, &[topics, "\n# Problems\n\n- [1000 ", "- [1629 ", manual]);
    assert_eq!(summary.matches("# Problems").count(), 1);
}
