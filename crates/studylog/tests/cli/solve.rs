//! `list`, `solve` and `cases`.

use std::fs::File;

use pretty_assertions::assert_eq;
use studylog_base::ProblemId;

use crate::test_dir::{finish, problems, TestDir};

const MAP: &str = "2 3\n010\n010\n";

#[test]
fn list_names_every_problem_solution_and_attempt() {
    let listed = TestDir::new().run("list").stdout;
    for (number, entry) in problems() {
        let title = if studylog_shelf::owns_crate(entry.package()) {
            let on_shelf = studylog_shelf::entry_for(&ProblemId::on_boj(number)).unwrap();
            on_shelf.facts().unwrap().title
        } else {
            studylog_notebook::About::read(&entry.data()).unwrap().title
        };
        assert!(listed.contains(&format!("{number} {title}")));
        assert!(entry.code().solutions().iter().all(|it| listed.contains(it.name)));
        assert!(entry.code().attempts().iter().all(|it| listed.contains(it.cause)));
    }
    assert_eq!(listed.contains("silent-overflow"), cfg!(feature = "failed-attempts"));
}

#[test]
fn an_input_may_be_saved_in_any_usual_way() {
    let utf16 = format!("\u{feff}{}", MAP.replace('\n', "\r\n"));
    let dir = TestDir::new();
    for bytes in [
        MAP.into(),
        MAP.trim_end().into(),
        utf16.clone().into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        utf16.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        Vec::from("\n\n 2\t3 \n\n0 1 0\n0\u{a0}1\u{a0}0  \n\n"),
        Vec::from("2 3 010 010"),
    ] {
        dir.write("map.txt", &bytes);
        assert_eq!(dir.run("solve 2206 map.txt").stdout, "4\n", "{bytes:?}");
        let piped =
            finish(dir.command(&["solve", "2206"]).stdin(File::open(dir.path("map.txt")).unwrap()));
        assert_eq!(piped.stdout, "4\n");
    }
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let dir = TestDir::new();
    dir.write("short", "2 3\n010\n").write("long", format!("{MAP}0\n"));
    dir.run("solve 2206 short")
        .assert_refused("short: line 2, column 4: the input ends before row 2");
    dir.run("solve 2206 long").assert_refused("long: line 4, column 1: the input should end here");
    dir.run("solve 2206 missing").assert_refused("missing");
    dir.run("solve 2206").assert_refused("standard input: line 1, column 1");
}

#[test]
#[cfg(unix)]
fn an_endless_input_is_refused() {
    TestDir::new().run("solve 2206 /dev/zero").assert_refused("over the limit of 64 MiB");
}

#[test]
fn unknown_names_list_the_known_ones() {
    TestDir::with_checkout().run("solve nine").assert_refused("1525, ");
    TestDir::with_checkout().run("solve 2206 --with nine").assert_refused("it has plain, fast");
}

#[test]
#[cfg(feature = "failed-attempts")]
fn an_attempt_fails_only_if_it_gives_no_answer() {
    let dir = TestDir::with_checkout();
    let wrong = dir
        .run("solve 2146 crates/p2146-bridge/data/witnesses/dominoes-54.in --with silent-overflow");
    assert_eq!((wrong.status, &*wrong.stdout), (0, "0\n"));
    let crashed = dir.run(
        "solve 2146 crates/p2146-bridge/data/witnesses/101-islands.in --with fixed-island-table",
    );
    assert_eq!((crashed.status, &*crashed.stdout), (1, ""));
    assert!(crashed.stderr.contains("the len is 100 but the index is 100"));
}

#[test]
#[ignore = "writes whole suites"]
fn cases_follow_the_seed_and_overwrite_nothing() {
    let dir = TestDir::with_checkout();
    assert_eq!(dir.run("cases 2146 --out suite").status, 0);
    assert_eq!(dir.read("suite/001-sample-1.out"), "3\n");
    let before = dir.files();
    assert_eq!(dir.run("cases 2146 --out suite").status, 0, "the same seed gives the same files");
    dir.run("cases 2146 --out suite --seed 1").assert_refused("never overwritten");
    assert!(dir.files() == before);
}
