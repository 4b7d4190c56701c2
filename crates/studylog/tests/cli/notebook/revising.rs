//! `list` with filters, `rename` and `remove`.

use std::fs::File;

use pretty_assertions::assert_eq;
use serde_json::Value;

use super::{assert_in_order, both_kinds, listed_record, own_log, page, SUMMARY};
use crate::test_dir::{finish, TestDir};

#[test]
fn a_korean_name_keeps_the_columns_straight() {
    let dir = own_log();
    dir.run("record class:a sum.py --name 실수 --verdict WA --date 2020-01-31");
    dir.run("record class:a sum.py --name slip --verdict WA --date 2020-01-31");
    let padding = " ".repeat(16);
    for (command, next) in [("list", "(recorded)"), ("review", "2020")] {
        let done = dir.run(command);
        done.assert_says(0, &format!("실수{padding}{next}"));
        done.assert_says(0, &format!("slip{padding}{next}"));
    }
}

#[test]
fn list_filters_by_problem_tag_verdict_and_date() {
    let dir = own_log();
    dir.run("record class:a sum.py --name one --verdict WA --tag BFS --date 2026-01-31");
    dir.run("record class:a sum.py --name two --verdict AC --tag bfs,dp --date 2026-02-01");
    dir.run("record class:b sum.py --name three --verdict 틀렸습니다 --tag dp --date 2026-03-01");
    dir.run("record class:b sum.py --name four --date 2026-03-02");
    for (filter, expected) in [
        ("class:b", "three four"),
        ("--tag bfs", "one two"),
        ("--tag Bfs --tag dp", "two"),
        ("--verdict wa", "one three"),
        ("--verdict unchecked", "four"),
        ("--since 2026-02", "two three four"),
        ("class:a --since 2026-01-31 --verdict WA", "one"),
        ("--tag nothing", ""),
    ] {
        let problems: Vec<Value> =
            serde_json::from_str(&dir.run(&format!("list {filter} --json")).stdout).unwrap();
        let programs = problems.iter().flat_map(|it| it["programs"].as_array().unwrap());
        assert_eq!(
            Vec::from_iter(programs.map(|it| it["name"].as_str().unwrap())).join(" "),
            expected,
            "{filter}"
        );
    }
    assert_eq!(
        dir.run("list --tag bfs --verdict WA").stdout,
        "class:a\n  WA  one                 (recorded) 2026-01-31 [by the real judge] #bfs\n"
    );
    dir.run("list --since yesterday").assert_refused("2026-03-15");
}

#[test]
fn rename_takes_the_page_and_its_notes_along() {
    for (dir, folder) in both_kinds() {
        dir.run("record class:sum times.py --verdict WA");
        dir.run("record class:sum sum.py --name taken");
        let old_page = "book/src/problems/class-sum/attempt-1.md";
        dir.write(old_page, dir.read(old_page) + "My words");
        dir.run("rename class:sum attempt-1 taken").assert_refused("is taken");
        dir.run("rename class:sum nothing new").assert_refused("it has attempt-1, taken");

        assert_eq!(dir.run("rename class:sum attempt-1 곱셈").status, 0);
        assert_eq!(dir.read(&format!("{folder}/recorded/곱셈/program.py")), dir.read("times.py"));
        assert_in_order(&page(&dir, "problems/class-sum/곱셈.md"), &["# 곱셈 (WA)", "My words"]);
        assert_in_order(
            &dir.read(SUMMARY),
            &["  - [곱셈 (WA)](problems/class-sum/곱셈.md)\n  - [taken"],
        );
        for text in [
            dir.read(SUMMARY),
            page(&dir, "problems/class-sum.md"),
            page(&dir, "mistakes/by-date.md"),
        ] {
            assert!(text.contains("곱셈") && !text.contains("attempt-1"), "{text}");
        }
    }
}

#[test]
fn remove_asks_first_and_deletes_nothing_that_was_written() {
    let answer = |dir: &TestDir, line: &[&str], answer: &str| {
        dir.write("answer", answer);
        finish(dir.command(line).stdin(File::open(dir.path("answer")).unwrap()))
    };
    for (dir, folder) in both_kinds() {
        dir.run("record class:other sum.py --verdict RE");
        let summary = dir.read(SUMMARY);
        dir.run("record class:sum times.py --name one --verdict WA");
        dir.run("record class:sum three.py --name two --verdict WA");
        for no in ["", "\n", "n\n"] {
            answer(&dir, &["remove", "class:sum", "one"], no).assert_refused("nothing was removed");
        }
        assert_eq!(listed_record(&dir, "one")["verdict"], "WA");

        answer(&dir, &["remove", "class:sum", "one"], "y\r\n").assert_says(0, ".studylog-removed");
        assert!(
            !dir.read(SUMMARY).contains("[one")
                && !page(&dir, "mistakes/by-date.md").contains("[one]")
        );
        assert!(dir.files().iter().any(|(path, _)| path.ends_with("recorded/one/program.py")));

        assert_eq!(dir.run("remove class:sum --yes").status, 0);
        assert!(!dir.path(folder).exists() && !dir.path("book/src/problems/class-sum.md").exists());
        assert_eq!(dir.read(SUMMARY), summary);
        assert!(page(&dir, "mistakes/overview.md").contains("kept: 1."));
    }
}

#[test]
fn a_crate_without_rust_can_be_removed_and_a_recorded_problem_can_get_one() {
    let dir = TestDir::with_checkout();
    let catalog = || {
        ["crates/catalog/Cargo.toml", "crates/catalog/src/lib.rs", SUMMARY].map(|it| dir.read(it))
    };
    let before = catalog();
    dir.run("new 990001 sums");
    assert_eq!(dir.run("remove 990001 --yes").status, 0);
    assert_eq!(catalog(), before);
    dir.run("remove 2206 --yes").assert_refused("has Rust code");

    dir.write("a.py", "").run("record 990002 a.py --name mine --verdict WA");
    assert_eq!(dir.run("new 990002 later").status, 0);
    assert!(dir.path("crates/p990002-later/data/recorded/mine").exists());
    dir.run("record 990002 a.py --name more --verdict WA");
    assert_in_order(&page(&dir, "problems/990002.md"), &["[mine]", "[more]"]);
}
