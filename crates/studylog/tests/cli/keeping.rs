//! `new` and `record`. That the result builds is tested by the tutorial.

use pretty_assertions::assert_eq;

use crate::desk::{finish, Desk};

const NEW: &str = "new 990001 sums";
const DATA: &str = "crates/p990001-sums/data";
const HOSTILE: &str = "``` </script><b> {{#include /etc/hostname}} [x](y) $NUMBER";

#[test]
fn both_need_a_checkout() {
    Desk::new().run(NEW).assert_refused("not inside one");
    Desk::new().run("record 2206 a.py --name a").assert_refused("not inside one");
}

#[test]
fn a_new_problem_is_unsolved_and_claims_no_answer() {
    let desk = Desk::with_checkout();
    assert_eq!(desk.run(&format!("{NEW} --time-limit 0.5 --memory-limit 64")).status, 0);
    assert!(desk.run("list").stdout.contains("990001 sums: 0.5 s, 64 MB\n  unsolved\n"));
    desk.run("solve 990001 sums/a.in").assert_refused("unsolved");
    desk.run("export 990001").assert_refused("unsolved");
    desk.run("cases 990001 --out suite").assert_refused("no cases");
}

#[test]
fn a_refused_new_changes_nothing() {
    let desk = Desk::with_checkout();
    desk.write("book/src/problems/990001-sums.md", "my notes");
    let before = desk.files();
    desk.run(NEW).assert_refused("never overwritten");
    desk.run("new 2206 again").assert_refused("already");
    desk.run("new 990002 ../up").assert_refused("lower-case");
    desk.run("new 990002 a --link javascript:alert(1)").assert_refused("https://");
    assert!(desk.files() == before);
}

#[test]
fn a_new_that_fails_halfway_is_undone() {
    let desk = Desk::with_checkout();
    // The chapter's folder cannot be made, and by then the crate and the catalog are in place.
    desk.write("book/src/problems", "a file");
    let before = desk.files();
    desk.run(NEW).assert_refused("nothing was changed");
    assert!(desk.files() == before);
}

#[test]
fn a_title_stays_text_and_line_ends_are_kept() {
    let desk = Desk::with_checkout();
    desk.write("book/src/SUMMARY.md", "\u{feff}# Problems\r\n\r\n- [One](problems/1-one.md)");
    assert_eq!(finish(&mut desk.command(&["new", "990001", "sums", "--title", HOSTILE])).status, 0);
    let escaped = r"\`\`\` \</script\>\<b\> \{\{\#include /etc/hostname\}\} \[x\](y) \$NUMBER";
    assert_eq!(
        desk.read("book/src/SUMMARY.md"),
        format!("\u{feff}# Problems\r\n\r\n- [One](problems/1-one.md)\r\n- [990001 {escaped}](problems/990001-sums.md)\r\n")
    );
    assert!(desk
        .read("book/src/problems/990001-sums.md")
        .starts_with(&format!("# 990001 {escaped}\n")));
    assert!(desk.run("list").stdout.contains(HOSTILE));
}

#[test]
#[cfg(unix)]
fn a_record_keeps_the_program_and_its_witness_joins_the_suite() {
    if !crate::desk::can_build("a.py") {
        return;
    }
    let desk = Desk::with_checkout();
    desk.run(NEW);
    let source = [format!("\u{feff}print(4)\r\n# {HOSTILE}").as_bytes(), b"\xc7\xd5"].concat();
    desk.write("four.py", &source).write("sum.py", "print(sum(map(int, input().split())))");
    desk.run("judge 990001 four.py").assert_refused("no case");

    assert_eq!(desk.run("record 990001 four.py --name always-four --tests sums").status, 1);
    let file = |name: &str| format!("{DATA}/recorded/always-four/{name}");
    assert_eq!(std::fs::read(desk.path(file("program.py"))).unwrap(), source);
    assert_eq!(
        ["witness.in", "witness.out", "actual.txt"].map(|it| desk.read(&file(it))),
        ["1 2\n", "3\n", "4\n"]
    );
    let shown = desk.read(&file("shown.html"));
    assert!(shown.contains("&lt;/script&gt;") && !shown.contains("{{") && !shown.contains("<b>"));
    assert!(desk
        .read("book/src/problems/990001-sums/always-four.md")
        .contains(&file("shown.html")));
    assert!(desk.read("book/src/SUMMARY.md").contains("sums.md)\n  - [always-four (WA)]("));
    assert_eq!(desk.run("judge 990001 four.py --json").json()["counterexample"]["input"], "1 2\n");

    let before = desk.files();
    desk.run("record 990001 sum.py --name always-four").assert_refused("is taken");
    assert!(desk.files() == before);

    assert_eq!(desk.run("record 990001 sum.py --name mine").status, 0);
    assert!(desk.run("list").stdout.contains("solutions: mine (recorded)"));
    assert_eq!(desk.write("b.in", "20 22").run("solve 990001 b.in").stdout, "42\n");
    assert_eq!(desk.run("export 990001").stdout, desk.read("sum.py"));
}

/// These files are format 1 as it was released. They must open in every later release.
#[test]
fn format_1_opens_whole() {
    let desk = Desk::with_checkout();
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
        desk.write(format!("{DATA}/{file}").replace("data/../", ""), text);
    }
    assert!(desk
        .run("list")
        .stdout
        .contains("990001 Sums (합): 1.5 s, 64 MB\n  unsolved\n  WA  four "));
    assert_eq!(desk.run("cases 990001 --out suite").status, 0);
    assert_eq!(desk.read("suite/001-1.out") + &desk.read("suite/002-recorded-four.in"), "4\n1 2\n");

    desk.write(format!("{DATA}/problem.toml"), "format = 2\n");
    desk.run("cases 990001 --out suite").assert_refused("format 2 needs another release");
}
