//! A kill at any moment, two commands at once, and broken or stray files.

use std::collections::BTreeMap;
use std::path::PathBuf;

use pretty_assertions::assert_eq;

use super::{listed, own_log, SUMMARY};
use crate::test_dir::{is_installed, under, TestDir};

/// The calls by which a change reaches the disk.
const CALLS: [&str; 3] = ["?rename,?renameat,?renameat2", "?unlink,unlinkat", "?mkdir,mkdirat"];
const RECORD: &str = "record class:sum times.py --verdict WA --date 2026-03-15T10:00:00";

fn state(dir: &TestDir) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = dir
        .files()
        .into_iter()
        .map(|(path, bytes)| (path.strip_prefix(dir.path("")).unwrap().to_owned(), bytes));
    // The folder of removed things is named for the time.
    files.filter(|(path, _)| !path.starts_with(".studylog-removed")).collect()
}

/// Returns false if the command ended before it made that many such calls.
fn kill_at(dir: &TestDir, line: &str, calls: &str, count: usize) -> bool {
    let inject = format!("inject={calls}:signal=KILL:when={count}");
    let command = dir.command(&line.split(' ').collect::<Vec<_>>());
    let status =
        under(&["strace", "-o", "/dev/null", "-e", &inject], &command).output().unwrap().status;
    !status.success()
}

fn assert_whole_or_undone(start: impl Fn() -> TestDir, line: &str) {
    let dir = start();
    let before = state(&dir);
    assert_eq!(dir.run(line).status, 0, "{line}");
    let after = state(&dir);
    let mut outcomes = [0, 0];
    for calls in CALLS {
        for count in 1.. {
            let dir = start();
            if !kill_at(&dir, line, calls, count) {
                break;
            }
            assert_eq!(dir.run("list").status, 0);
            let now = state(&dir);
            assert!(now == before || now == after, "{line}, killed at call {count} of {calls}");
            outcomes[usize::from(now == after)] += 1;
        }
    }
    assert!(
        outcomes[0] > 0 && outcomes[1] > 0,
        "{line} was undone and finished {outcomes:?} times"
    );
}

#[test]
#[ignore = "runs each command some fifty times"]
fn a_killed_change_is_undone_or_finished_by_the_next_command() {
    if !is_installed("strace") {
        return;
    }
    let with_a_record = || {
        let dir = own_log();
        dir.run(RECORD);
        dir.write("hub/백준/Gold/7. 합/합.py", "print(3)");
        dir
    };
    assert_whole_or_undone(own_log, RECORD);
    for line in ["rename class:sum attempt-1 new", "remove class:sum --yes", "import hub"] {
        assert_whole_or_undone(with_a_record, line);
    }
    assert_whole_or_undone(TestDir::with_checkout, "new 990001 sums");
}

#[test]
fn an_edit_that_is_made_after_the_kill_is_not_overwritten() {
    if !is_installed("strace") {
        return;
    }
    let dir = own_log();
    assert!(kill_at(&dir, RECORD, CALLS[0], 3));
    dir.write(SUMMARY, dir.read(SUMMARY) + "- [Mine](mine.md)\n");
    dir.run("list").assert_says(0, "SUMMARY.md\" has been edited since");
    dir.run("refresh");
    let summary = dir.read(SUMMARY);
    assert!(summary.contains("[Mine]") && summary.contains("[attempt-1 (WA)]"), "{summary}");
}

#[test]
fn commands_at_once_lose_nothing() {
    let dir = own_log();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| assert_eq!(dir.run(RECORD).status, 0));
        }
    });
    assert_eq!(listed(&dir, "class:sum")["programs"].as_array().unwrap().len(), 6);
    assert_eq!(dir.read(SUMMARY).matches("(WA)]").count(), 6);
}

#[test]
fn one_broken_or_stray_file_hides_nothing_else() {
    let dir = own_log();
    for problem in ["class:sum", "class:sum", "class:other"] {
        dir.run(&RECORD.replace("class:sum", problem));
    }
    std::os::unix::fs::symlink("nowhere", dir.path("problems/class-sum/.#problem.toml")).unwrap();
    dir.write("problems/notes.txt", "").write("problems/class-sum/recorded/old/a.py", "");
    let done = dir.run("list");
    done.assert_says(0, "problems/notes.txt is not a problem's folder");
    done.assert_says(0, "recorded/old is not a record");

    let info = "problems/class-other/recorded/attempt-1/record.toml";
    dir.write(info, dir.read(info).replace("WA", "Oops"))
        .run("list")
        .assert_says(2, "`site_verdict`");

    dir.write("problems/class-other/problem.toml", "format = 2\ntitle = 3");
    dir.write("problems/class-sum/recorded/attempt-1/record.toml", "<<<<<<< HEAD");
    dir.write("problems/class-sum/samples/1.in", "1 2");
    dir.write("book/generated/mistakes/counts.json", "<<<<<<< HEAD");
    for command in ["list", "review", "refresh"] {
        let done = dir.run(command);
        for file in
            ["class-other: problem.toml", "attempt-1/record.toml", "samples/1.out is missing"]
        {
            done.assert_says(2, file);
        }
        assert_eq!(done.stdout.contains("attempt-2"), command != "refresh", "{done:?}");
    }
    dir.run(RECORD).assert_says(0, "recorded/attempt-3");
    assert_eq!(dir.run("remove class:sum attempt-1 --yes").status, 0);
    assert_eq!(dir.run("remove class:other --yes").status, 0);
}
