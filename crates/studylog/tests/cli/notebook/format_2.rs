//! The log in `tests/format-2` must open whole in every release.

use pretty_assertions::assert_eq;
use serde_json::json;

use super::{assert_in_order, listed, page};
use crate::test_dir::{assert_verdict, can_build, root, TestDir};

fn old_log() -> TestDir {
    let dir = TestDir::new();
    dir.copy(&root().join("tests/format-2"), "", &["README.md"]);
    dir
}

#[test]
fn it_is_listed_whole_and_its_proofs_still_hold() {
    let dir = old_log();
    let before = dir.files();
    let mut records = Vec::new();
    for problem in ["class:sum", "cf:1A", "programmers:1"] {
        for it in listed(&dir, problem)["programs"].as_array().unwrap() {
            records.push(json!([it["name"], it["status"], it["verdict"], it["is_proved"]]));
        }
    }
    assert_eq!(
        json!(records),
        json!([
            ["four", "refuted", "WA", false],
            ["곱셈-실수", "failed", "WA", false],
            ["past", "failed", "RE", false],
            ["short", "solution", "AC", true],
            ["rounded", "solution", "AC", true],
            ["solution-1", "solution", "AC", true]
        ])
    );
    assert!(dir.files() == before);
}

#[test]
#[ignore = "judges several times"]
fn it_still_judges_with_what_it_kept_and_a_refresh_loses_nothing() {
    if !can_build("a.py") {
        return;
    }
    let dir = old_log();
    dir.write("near.py", "print(int(input()) / 3 + 1e-5)");
    dir.write("far.py", "print(int(input()) / 3 + 1e-2)");
    assert_verdict(&dir.run("judge cf:1A near.py --json").json(), "AC");
    assert_verdict(&dir.run("judge cf:1A far.py --json").json(), "WA");

    let stored = || {
        let mut files = dir.files();
        files.retain(|(path, _)| !path.to_string_lossy().contains("generated"));
        files
    };
    let before = stored();
    dir.run("refresh").assert_says(0, "Problems: 3");
    let after = stored();
    assert!(before.iter().all(|file| after.contains(file)));
    assert!(dir.read("problems/.gitignore").contains("!*.out"));
    assert!(!dir.path("book/generated/mistakes/months").exists());
    assert_in_order(
        &page(&dir, "problems/class-sum/past.md"),
        &["RE", "int numbers[1];", "An array of one has no second place."],
    );
    assert!(page(&dir, "problems/class-sum/곱셈-실수.md").contains("**Reviews:** passed on"));
}
