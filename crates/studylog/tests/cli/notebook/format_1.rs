//! The log in `tests/format-1` must open whole in every release.

use pretty_assertions::assert_eq;
use serde_json::json;

use super::{assert_in_order, listed, page, SUMMARY};
use crate::replay::assert_replays;
use crate::test_dir::{can_build, root, TestDir};

const CHAPTER_2206: &str = "book/src/problems/2206-break-one-wall.md";

fn old_log() -> TestDir {
    let dir = TestDir::with_checkout();
    dir.write(CHAPTER_2206, "# Written by hand\n");
    dir.copy(&root().join("tests/format-1"), "", &["README.md"]);
    dir
}

#[test]
fn it_is_listed_whole_and_left_as_it_is() {
    let dir = old_log();
    let before = dir.files();
    let done = dir.run("list");
    assert!(done.status == 0 && done.stderr.is_empty(), "{done:?}");
    assert_in_order(
        &done.stdout,
        &["WA  guess", "990001 Two sums (두 수의 합): 1 s, 64 MB", "990002 untouched"],
    );
    let programs = listed(&dir, "990001")["programs"].take();
    let programs = programs
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["name"], it["verdict"], it["is_proved"]]));
    assert_eq!(
        json!(Vec::from_iter(programs)),
        json!([
            ["always-four", "AC", false],
            ["index", "CE", false],
            ["readme", "RE", false],
            ["sum", "AC", false],
            ["times", "WA", false]
        ])
    );
    assert!(dir.files() == before);
}

#[test]
#[ignore = "runs every record"]
fn refresh_gives_it_todays_pages_and_keeps_every_note() {
    if !can_build("a.py") {
        return;
    }
    let dir = old_log();
    assert_eq!(dir.run("export 990001").stdout, "a, b = map(int, input().split())\nprint(a + b)\n");
    let data = |dir: &TestDir| {
        Vec::from_iter(
            dir.files().into_iter().filter(|it| it.0.to_string_lossy().contains("/data/")),
        )
    };
    let before = data(&dir);
    dir.run("refresh").assert_says(0, "`always-four` of 990001 is refuted");
    assert!(data(&dir) == before && !dir.path("crates/p990001-sums/build.rs").exists());

    let chapter = page(&dir, "problems/990001-sums.md");
    assert_in_order(
        &chapter,
        &[
            "# 990001 Two sums",
            "1 s, 64 MB",
            "두 수를 더한다.",
            "[times]",
            "## Solution",
            "## The lesson",
        ],
    );
    assert!(!chapter.contains("pub fn entry"));
    assert_in_order(
        &page(&dir, "problems/990001-sums/times.md"),
        &["# times (WA)", "Predict", "The fix", "so the sample hid it"],
    );
    assert_in_order(
        &page(&dir, "problems/990001-sums/readme_.md"),
        &["# One number a line?", "Predict", "on one line"],
    );
    assert_in_order(
        &page(&dir, "problems/2206-break-one-wall.md"),
        &["# Written by hand", "[guess]"],
    );
    assert_in_order(&dir.read(SUMMARY), &["[always-four (refuted)]", "readme_.md", "index.md"]);

    let refreshed = dir.files();
    dir.run("refresh");
    assert!(dir.files() == refreshed);
    let (attempts, solutions) = assert_replays(&dir.path(""), &old_log());
    assert_eq!((attempts.len(), solutions), (4, 1));
}
