//! `new` and `record` in a checkout. That the result builds is tested by the tutorial.

use pretty_assertions::assert_eq;

use crate::test_dir::{finish, TestDir};

const NEW: &str = "new 990001 sums";
const DATA: &str = "crates/p990001-sums/data";
const HOSTILE: &str = "``` </script><b> {{#include /etc/hostname}} [x](y) $NUMBER";

#[test]
fn both_need_a_log() {
    TestDir::new().run(NEW).assert_refused("not inside one");
    TestDir::new().run("record 2206 a.py --name a").assert_refused("not inside one");
}

#[test]
fn a_new_problem_is_unsolved_and_claims_no_answer() {
    let dir = TestDir::with_checkout();
    assert_eq!(dir.run(&format!("{NEW} --time-limit 0.5 --memory-limit 64")).status, 0);
    assert!(dir.run("list").stdout.contains("990001 sums: 0.5 s, 64 MB\n  unsolved\n"));
    dir.run("solve 990001 sums/a.in").assert_refused("unsolved");
    dir.run("export 990001").assert_refused("unsolved");
    dir.run("cases 990001 --out suite").assert_refused("no cases");
}

#[test]
fn a_refused_new_changes_nothing() {
    let dir = TestDir::with_checkout();
    dir.write("book/src/problems/990001-sums.md", "my notes");
    let before = dir.files();
    dir.run(NEW).assert_refused("never overwritten");
    dir.run("new 2206 again").assert_refused("already");
    dir.run("new 990002 ../up").assert_refused("lower-case");
    dir.run("new 990002 a --link javascript:alert(1)").assert_refused("https://");
    assert!(dir.files() == before);
}

#[test]
fn a_new_that_fails_halfway_is_undone() {
    let dir = TestDir::with_checkout();
    // The chapter's folder cannot be made, and by then the crate and the catalog are in place.
    dir.write("book/src/problems", "a file");
    let before = dir.files();
    dir.run(NEW).assert_refused("nothing was changed");
    assert!(dir.files() == before);
}

#[test]
fn a_title_stays_text_and_line_ends_are_kept() {
    let dir = TestDir::with_checkout();
    dir.write("book/src/SUMMARY.md", "\u{feff}# Problems\r\n\r\n- [One](problems/1-one.md)");
    assert_eq!(finish(&mut dir.command(&["new", "990001", "sums", "--title", HOSTILE])).status, 0);
    let escaped = r"\`\`\` \</script\>\<b\> \{\{\#include /etc/hostname\}\} \[x\](y) \$NUMBER";
    assert_eq!(
        dir.read("book/src/SUMMARY.md"),
        format!("\u{feff}# Problems\r\n\r\n- [One](problems/1-one.md)\r\n- [990001 {escaped}](problems/990001-sums.md)\r\n")
    );
    let top = dir.read("book/generated/problems/990001-sums/top.md");
    assert!(top.starts_with(&format!("# 990001 {escaped}\n")));
    assert!(dir.run("list").stdout.contains(HOSTILE));
}

#[test]
#[cfg(unix)]
#[ignore = "runs programs many times"]
fn a_record_keeps_the_program_and_its_witness_joins_the_suite() {
    if !crate::test_dir::can_build("a.py") {
        return;
    }
    let dir = TestDir::with_checkout();
    dir.run(NEW);
    let source = [format!("\u{feff}print(4)\r\n# {HOSTILE}").as_bytes(), b"\xc7\xd5"].concat();
    dir.write("four.py", &source).write("sum.py", "print(sum(map(int, input().split())))");
    dir.run("judge 990001 four.py").assert_refused("no case");

    assert_eq!(dir.run("record 990001 four.py --name always-four --tests sums").status, 1);
    let file = |name: &str| format!("{DATA}/recorded/always-four/{name}");
    assert_eq!(std::fs::read(dir.path(file("program.py"))).unwrap(), source);
    assert_eq!(
        ["witness.in", "witness.out", "actual.txt"].map(|it| dir.read(&file(it))),
        ["1 2\n", "3\n", "4\n"]
    );
    let shown = dir.read("book/generated/problems/990001-sums/recorded/always-four.md");
    assert!(shown.contains("&lt;/script&gt;") && !shown.contains("{{") && !shown.contains("<b>"));
    assert!(dir
        .read("book/src/problems/990001-sums/always-four.md")
        .contains("recorded/always-four.md}}"));
    assert!(dir.read("book/src/SUMMARY.md").contains("sums.md)\n  - [always-four (WA)]("));
    assert_eq!(dir.run("judge 990001 four.py --json").json()["counterexample"]["input"], "1 2\n");

    let before = dir.files();
    dir.run("record 990001 sum.py --name always-four").assert_refused("is taken");
    assert!(dir.files() == before);

    assert_eq!(dir.run("record 990001 sum.py --name mine").status, 0);
    assert!(dir.run("list").stdout.contains("solutions: mine (recorded)"));
    assert_eq!(dir.write("b.in", "20 22").run("solve 990001 b.in").stdout, "42\n");
    assert_eq!(dir.run("export 990001").stdout, dir.read("sum.py"));
}

/// These files are format 1 as it was released. They must open in every later release.
#[test]
fn format_1_opens_whole() {
    let dir = TestDir::with_checkout();
    let limits = "\n[limits]\nseconds = 1.5\nmegabytes = 64\n";
    let about = format!("format = 1\ntitle = \"Sums\"\nkorean_title = \"합\"\nlink = \"https://example.org\"\n{limits}");
    for (file, text) in [
        ("../Cargo.toml", ""),
        ("../src/lib.rs", ""),
        ("problem.toml", &about),
        ("samples/1.in", "2 2\n"),
        ("samples/1.out", "4\n"),
        (
            "recorded/four/record.toml",
            &format!("format = 1\nverdict = \"WA\"\nsource = \"program.py\"\n{limits}"),
        ),
        ("recorded/four/program.py", "print(4)\n"),
        ("recorded/four/witness.in", "1 2\n"),
        ("recorded/four/witness.out", "3\n"),
        ("recorded/four/actual.txt", "4\n"),
    ] {
        dir.write(format!("{DATA}/{file}").replace("data/../", ""), text);
    }
    assert!(dir
        .run("list")
        .stdout
        .contains("990001 Sums (합): 1.5 s, 64 MB\n  unsolved\n  WA  four "));
    assert_eq!(dir.run("cases 990001 --out suite").status, 0);
    assert_eq!(dir.read("suite/001-1.out") + &dir.read("suite/002-recorded-four.in"), "4\n1 2\n");

    dir.write(
        format!("{DATA}/problem.toml"),
        about.replace("\n[limits]", "mine = 1\n[limits]") + "too = 2",
    );
    assert_eq!(dir.run("cases 990001 --out suite").status, 0, "format 1 ignores unknown keys");
    dir.write(format!("{DATA}/problem.toml"), "format = 3\n");
    dir.run("cases 990001 --out suite").assert_refused("format 3 needs another release");
}

#[test]
#[cfg(unix)]
#[ignore = "judges several times"]
fn files_are_written_in_format_2_and_a_slip_in_one_is_refused() {
    if !crate::test_dir::can_build("a.c") {
        return;
    }
    let dir = TestDir::with_checkout();
    dir.run("new 990002 plain");
    assert!(dir.read("crates/p990002-plain/data/problem.toml").starts_with("format = 2\n"));
    dir.run(&format!("{NEW} --no-extra-time"));
    let path = format!("{DATA}/problem.toml");
    let about = dir.read(&path);
    assert!(about.starts_with("format = 2\n") && about.ends_with("no_extra_time = true\n"));

    dir.write("a.c", "#include <stdio.h>\nint main() { printf(\"%ld\", __STDC_VERSION__); }");
    dir.run("record 990002 a.c --name usual --tests sums");
    dir.run("record 990002 a.c --name old --tests sums --language c99");
    let info = |name| dir.read(&format!("crates/p990002-plain/data/recorded/{name}/record.toml"));
    assert!(info("usual").contains("\"c11\"") && info("old").starts_with("format = 2\n"));
    assert_eq!(dir.run("solve 990002 sums/a.in --with old").stdout, "199901\n");

    let refused =
        |text: String, words| dir.write(&path, text).run("list 990001").assert_refused(words);
    refused(about.replace("format = 2", "format = 1"), "`no_extra_time` needs `format = 2`");
    refused(about.replace("no_extra_time", "no_extra_tim"), "unknown field `no_extra_tim`");
    refused(about.replace("link", "lnk"), "unknown field `lnk`");
    refused(about.clone() + "[limits.by_language.jav]\nseconds = 1", "not a language");
    refused(about + "[limits.by_language.java]\nseconds = 0", "time limit must be");
}
