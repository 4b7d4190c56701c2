//! A log names nothing of its machine, works on another, and changes nothing outside itself.

use std::fs;
use std::os::unix::fs::symlink;

use pretty_assertions::assert_eq;

use super::{listed_record, own_log, page};
use crate::test_dir::{
    assert_noted, assert_verdict, can_build, finish, is_installed, under, TestDir,
};

#[track_caller]
fn assert_no_file_says(dir: &TestDir, words: &str) {
    for (path, bytes) in dir.files() {
        assert!(!String::from_utf8_lossy(&bytes).contains(words), "{path:?} says {words}");
    }
}

#[test]
#[ignore = "judges several times"]
fn no_message_names_a_folder_or_a_variable_of_this_machine() {
    if !can_build("a.py") || !can_build("a.rs") {
        return;
    }
    let dir = own_log();
    dir.write("a.py", "import fractions\nfractions.Fraction(1, 0)");
    dir.run("record class:sum a.py --name crash --tests sums").assert_says(1, "/fractions.py");
    assert!(page(&dir, "problems/class-sum/crash.md").contains("File &quot;…/fractions.py"));

    dir.write("a.rs", "compile_error!(env!(\"MY_TOKEN\"));");
    let secret = "secret-0123456789";
    finish(dir.command(&["record", "class:sum", "a.rs"]).env("MY_TOKEN", secret))
        .assert_says(1, secret);
    assert_no_file_says(&dir, secret);

    // An earlier release kept the whole path.
    let top = dir.path("").display().to_string();
    dir.write("problems/class-sum/recorded/crash/error.txt", format!("File \"{top}sum.py\""));
    dir.write(
        "problems/class-sum/judging.toml",
        format!("format = 2\ncollection = '{top}sums' # Mine"),
    );
    dir.run("refresh");
    assert_no_file_says(&dir, &top);
    assert!(dir.read("problems/class-sum/judging.toml").contains("\"../../sums\" # Mine"));
}

#[test]
#[ignore = "judges several times"]
fn a_clone_that_lacks_the_collection_still_judges_but_blames_no_other_right_answer() {
    if !can_build("a.py") {
        return;
    }
    for (is_special, verdict) in [(false, "WA"), (true, "UNCHECKED")] {
        let dir = own_log();
        let folder = "copy/testcase/koi/2025/1/elem/1";
        dir.write(format!("{folder}/correct.py"), dir.read("sum.py"));
        dir.write(format!("{folder}/metadata.yaml"), format!("isSpecialJudge: {is_special}"));
        dir.run("record koi:2025/1/elem/1 sum.py --collection copy --tests sums")
            .assert_says(0, "AC");
        assert_no_file_says(&dir, &dir.path("").display().to_string());
        assert_verdict(&dir.run("judge koi:2025/1/elem/1 sum.py --json").json(), "AC");
        assert!(dir.run("list").stdout.starts_with("koi:2025/1/elem/1\n"));

        fs::remove_dir_all(dir.path("copy")).unwrap();
        assert_noted(
            &dir.run("judge koi:2025/1/elem/1 times.py --json").json(),
            verdict,
            "is not here",
        );
    }
}

#[test]
fn hangul_that_is_spelled_in_parts_is_read_and_then_put_right() {
    let dir = own_log();
    dir.write("a.kt", "").run("record 수업:수 a.kt --verdict WA --name 수");
    let before = dir.files();
    for (path, bytes) in &before {
        let inside = path.strip_prefix(dir.path("")).unwrap().to_str().unwrap();
        let in_parts =
            inside.replace('수', "\u{1109}\u{116e}").replace('업', "\u{110b}\u{1165}\u{11b8}");
        dir.write(in_parts, bytes);
    }
    for folder in ["problems", "book/src/problems", "book/generated/problems"] {
        fs::remove_dir_all(dir.path(folder).join("수업-수")).unwrap();
    }
    fs::remove_file(dir.path("book/src/problems/수업-수.md")).unwrap();

    for command in ["list", "list 수업:수"] {
        dir.run(command).assert_says(0, "WA  수 ");
    }
    dir.run("refresh").assert_says(0, "now have whole syllables");
    assert!(dir.files() == before);
}

#[test]
fn no_file_gets_a_name_that_windows_forbids() {
    let dir = own_log();
    dir.write("a.kt", "")
        .run("record class:sum a.kt --verdict WA --name AUX")
        .assert_refused("Windows");
    dir.write("old/con.in", "1 1").write("old/con.out", "2").write("nul.py", "");
    dir.run("record class:sum a.kt --verdict WA --name old --tests old --reference nul.py");
    assert!(dir.path("problems/class-sum/helpers/reference/program.py").exists());
    assert_eq!(dir.path("problems/class-sum/cases").read_dir().unwrap().count(), 2);
    assert!(!dir.run("refresh").stderr.contains("Windows"));

    let records = dir.path("problems/class-sum/recorded");
    fs::rename(records.join("old"), records.join("prn")).unwrap();
    dir.run("refresh").assert_says(0, "Windows cannot check out problems/class-sum/recorded/prn");
    dir.run("rename class:sum prn com1").assert_refused("Windows");
    dir.run("rename class:sum prn printer");
    assert_eq!(listed_record(&dir, "printer")["verdict"], "WA");
}

#[test]
fn a_change_that_waits_writes_nothing_outside_the_log() {
    let rename =
        |from: &str, to: &str| format!(r#"{{"from": "{from}", "to": "{to}", "replaces": null}}"#);
    let staged = ".studylog-change/0";
    for renames in [
        rename(staged, "link/note"),
        rename(staged, "link/new/note"),
        rename(staged, ".git/hooks/post-merge"),
        rename("link/sums/a.in", "taken"),
        format!("{}, {}", rename("link", "moved"), rename(staged, "moved/note")),
    ] {
        let (dir, outside) = (own_log(), TestDir::new());
        symlink(outside.path(""), dir.path("link")).unwrap();
        dir.write(staged, "text").write(".studylog-change/journal.json", format!("[{renames}]"));
        let before = outside.files();
        dir.run("list").assert_refused("cannot finish the change");
        assert!(outside.files() == before && !dir.path(".git").exists(), "{renames}");
    }
}

#[test]
#[ignore = "writes large cases"]
fn list_opens_no_case_unless_it_was_edited() {
    if !can_build("a.py") || !is_installed("strace") {
        return;
    }
    let dir = own_log();
    dir.write("sums/large.in", format!("3 4\n{}", "0\n".repeat(50_000)))
        .write("sums/large.out", "7");
    dir.run("record class:sum three.py --tests sums --name wrong");
    dir.run("record class:sum sum.py --name right");
    let opened_cases = || {
        let traced = finish(&mut under(&["strace", "-e", "trace=%file"], &dir.command(&["list"])));
        assert!(traced.stdout.contains("WA  wrong"), "{traced:?}");
        traced
            .stderr
            .lines()
            .filter(|call| call.starts_with("open") && call.contains(".in\""))
            .count()
    };
    assert_eq!(opened_cases(), 0);
    assert_eq!(listed_record(&dir, "right")["caveat"], "not proved");

    dir.write("problems/class-sum/cases/a.out", "4\n");
    assert_eq!(opened_cases(), 1);
    assert_eq!(listed_record(&dir, "right")["caveat"], "not run on every stored case");
}
