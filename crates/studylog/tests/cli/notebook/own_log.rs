//! `init`, how a log is found, and its settings.

use pretty_assertions::assert_eq;
use serde_json::json;

use super::{checkout, listed, listed_record, own_log, page};
use crate::test_dir::{can_build, finish, TestDir};

#[test]
fn init_makes_a_book_with_no_cargo_file_and_keeps_what_is_there() {
    let dir = TestDir::new();
    dir.write("log/README.md", "mine").write("log/.gitignore", "*.exe");
    assert_eq!(dir.run_with("init log --title", &["내 \"노트\" <b>"]).status, 0);
    assert!(dir.read("log/book/book.toml").contains("title = '내 \"노트\" <b>'"));
    assert!(dir.read("log/.github/workflows/pages.yml").contains("mdbook build book"));
    assert!(dir.read("log/book/generated/assets/book.css").contains(".source .finding"));
    assert!(dir.read("log/.gitignore").starts_with("*.exe\n/book/book\n"));
    assert_eq!(dir.read("log/README.md"), "mine");

    let before = dir.files();
    assert!(before.iter().all(|(path, _)| !path.ends_with("Cargo.toml")));
    dir.run("init log").assert_refused("is a log already");
    dir.run("init other --time-factor 0").assert_refused("from 0.1 to 20");
    assert!(dir.files() == before);
    dir.write("other/book/book.toml", "mine").run("init other").assert_refused("never overwritten");
}

#[test]
fn a_log_is_found_from_inside_or_by_the_variable() {
    let (log, other) = (own_log(), own_log());
    let elsewhere = TestDir::new();
    let with_variable =
        |dir: &TestDir, line: &[&str]| finish(dir.command(line).env("STUDYLOG_DIR", log.path("")));
    assert_eq!(with_variable(&elsewhere, &["new", "cf:4A"]).status, 0);
    assert!(finish(log.command(&["list"]).current_dir(log.path("book/src")))
        .stdout
        .contains("cf:4A"));
    assert!(!with_variable(&other, &["list"]).stdout.contains("cf:4A"), "the nearer log wins");
    finish(elsewhere.command(&["list"]).env("STUDYLOG_DIR", "sums")).assert_refused("not a log");
}

#[test]
fn a_new_problem_has_what_we_know_of_it_and_no_guess() {
    let dir = own_log();
    for problem in ["2206", "cf:4A", "수업:과제1"] {
        assert_eq!(dir.run(&format!("new {problem}")).status, 0);
    }
    let checkout = checkout();
    checkout.write("a.kt", "").run("record 1697 a.kt --verdict WA");
    assert!(page(&checkout, "problems/1697.md").contains(
        "(숨바꼭질)\n\n[The statement](<https://www.acmicpc.net/problem/1697>) · 2 s, 128 MB"
    ));
    dir.run("new class:quick --time-limit 1");
    assert!(page(&dir, "problems/class-quick.md").contains("1 s, memory limit not known"));
    assert_eq!(listed(&dir, "class:quick")["limits"], json!({"seconds": 1.0, "megabytes": null}));
    assert!(page(&dir, "problems/2206.md").contains("Sample input"));
    assert!(page(&dir, "problems/cf-4a.md").contains("problem/4/A>) · Limits not known"));
    assert_eq!(listed(&dir, "CF:4a")["problem"], "cf:4A");
    assert_eq!(listed(&dir, "수업:과제1")["limits"], serde_json::Value::Null);
    for problem in ["sum", "cf-4a", "a-b:c", "cf:../up", "1:a", "cf:"] {
        dir.run(&format!("new {problem}")).assert_refused("cannot name a problem");
    }
}

#[test]
fn the_built_in_problems_work_there() {
    let dir = own_log();
    // The lower row is a shortest path, with one wall on it.
    dir.write("map.in", "2 7\n0100010\n0001000\n");
    assert_eq!(dir.run("solve 2206 map.in").stdout, "8\n");
    dir.run("sample 2206 map.in four.out").assert_refused("the log's solution answers 8");
    dir.write("map.out", "8")
        .run("sample 2206 map.in map.out")
        .assert_says(0, "problems/2206/samples/");
    assert_eq!(dir.run("solve 2206 map.in").stdout, "8\n");
}

#[test]
#[ignore = "judges several times"]
fn the_settings_hold_for_every_problem() {
    if !can_build("a.py") || !can_build("a.c") {
        return;
    }
    let dir = own_log();
    dir.write("copy/class/sum/1.in", "2 2").write("copy/class/sum/1.out", "4");
    dir.write(
        "studylog.toml",
        "\u{feff}format = 2\r\nlanguage = 'c99'\r\ntime_factor = 1.5\r\ncollection = 'copy'",
    );
    dir.write(
        "a.c",
        "#include <stdio.h>\nint main() { printf(\"%d\", __STDC_VERSION__ == 199901 ? 4 : 0); }",
    );
    let finished = dir.run("judge class:sum a.c --json");
    assert_eq!(finished.stderr, "", "the collection is the user's own choice");
    let report = finished.json();
    assert_eq!((&report["verdict"], &report["limits"]["seconds"]), (&"AC".into(), &3.0.into()));
    assert_eq!(
        dir.run("judge class:other sum.py --tests sums").status,
        0,
        "the collection lacks it"
    );

    dir.run("record class:sum a.c --name in-c");
    assert_eq!(listed_record(&dir, "in-c")["language"], "c99");
    assert!(dir.read("problems/class-sum/recorded/in-c/record.toml").contains("seconds = 2.0"));
    dir.write("studylog.toml", "format = 2\nlanguge = 'c99'")
        .run("list")
        .assert_refused("`languge`");
}
