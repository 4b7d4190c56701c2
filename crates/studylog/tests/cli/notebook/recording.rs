//! What `record` and `sample` keep.

use pretty_assertions::assert_eq;

use super::{assert_in_order, both_kinds, checkout, listed, listed_record, own_log, page};
use crate::test_dir::{can_build, SUM_IN_PYTHON};

#[test]
fn the_real_judges_word_is_kept_as_theirs_without_a_case() {
    for (dir, folder) in both_kinds() {
        let more =
            ["--verdict", "WA at 58%, cause unknown", "--tag", "BFS,경계", "--title", "두 수"];
        dir.run_with("record class:sum times.py --date 2026-03-15", &more)
            .assert_says(0, "Not judged");
        let record = listed_record(&dir, "attempt-1");
        assert_eq!(
            (&record["verdict"], &record["caveat"]),
            (&"WA".into(), &"by the real judge".into())
        );
        assert_eq!(
            (&record["date"], &record["tags"]),
            (&"2026-03-15".into(), &["bfs", "경계"].into())
        );
        assert!(!dir
            .read(&format!("{folder}/recorded/attempt-1/record.toml"))
            .contains("\nverdict"));
        assert_in_order(
            &page(&dir, "problems/class-sum/attempt-1.md"),
            &[
                "class:sum 두 수",
                "The real judge said:** WA at 58%, cause unknown",
                "studylog:** not judged",
            ],
        );
        dir.run("export class:sum").assert_refused("unsolved");
    }
}

#[test]
fn a_verdict_may_be_in_korean_but_must_be_one() {
    let dir = own_log();
    dir.run_with("record class:sum sum.py --name slow --verdict", &["시간 초과 (12%)"]);
    assert_eq!(listed_record(&dir, "slow")["verdict"], "TLE");
    for nonsense in ["really", "58%", "acute"] {
        dir.run_with("record class:sum sum.py --verdict", &[nonsense])
            .assert_refused("start with AC");
    }
}

#[test]
fn a_doubtful_pass_is_refused_and_is_no_verdict_in_an_older_record() {
    let dir = own_log();
    dir.run_with("record class:sum sum.py --verdict", &["pass 3/10"]).assert_refused("not clear");
    dir.run("record class:sum sum.py --name old --verdict pass");
    assert_eq!(listed_record(&dir, "old")["status"], "solution");
    let info = "problems/class-sum/recorded/old/record.toml";
    dir.write(info, dir.read(info).replace("pass", "pass 3/10"));
    assert_eq!(listed_record(&dir, "old")["status"], "unchecked");
}

#[test]
fn a_date_in_the_future_is_refused() {
    own_log().run("record class:sum sum.py --date 2999-01-01").assert_refused("in the future");
}

#[test]
fn two_names_never_share_a_page() {
    let dir = own_log();
    let in_parts = "\u{1109}\u{1175}\u{11af}\u{1109}\u{116e}";
    assert_eq!(dir.run_with("record class:sum sum.py --name", &["BFS 실수"]).status, 0);
    for same in ["bfs-실수", &format!("Bfs-{in_parts}")] {
        dir.run_with("record CLASS:Sum sum.py --name", &[same]).assert_refused("is taken");
    }
    dir.run("record class:sum sum.py --name ../up").assert_refused("letters, digits");
    dir.run("record class:sum sum.py --name index");
    dir.run("record class:sum sum.py --name README");
    assert!(dir.path("book/src/problems/class-sum/index.md").exists());
    assert!(page(&dir, "problems/class-sum/readme_.md").starts_with("# readme"));
}

#[test]
fn sources_come_back_byte_for_byte_in_any_language() {
    let dir = own_log();
    for (file, bytes) in
        [("a.py", &b"\xef\xbb\xbfprint(3)\r\n\t# \xc7\xd5"[..]), ("a.kt", b"fun main() {}\r")]
    {
        dir.write(file, bytes)
            .run(&format!("record class:sum {file} --verdict AC"))
            .assert_says(0, "a solution");
        assert_eq!(dir.command(&["export", "class:sum"]).output().unwrap().stdout, bytes);
    }
    dir.run("record class:sum a.kt").assert_refused("cannot tell the language");
}

#[test]
fn a_sample_with_a_slip_is_refused() {
    let dir = own_log();
    checkout()
        .write("far.in", "5 100001")
        .run("sample 1697 far.in four.out")
        .assert_refused("far.in: line 1");
    dir.write("blank.out", "\n").run("sample class:sum four.in blank.out").assert_refused("empty");
    assert!(!dir.path("problems/class-sum").exists());
    dir.write("crlf.in", "\u{feff}2 2\r\n")
        .run("sample class:sum crlf.in four.out")
        .assert_says(0, "samples/1.in");
    dir.run("sample class:sum four.in four.out").assert_says(0, "nothing was added");
    dir.run("sample class:sum").assert_refused("give the files");
    assert_eq!(dir.read("problems/class-sum/samples/1.in"), "2 2\n");
}

#[test]
#[ignore = "judges several times"]
fn nothing_is_typed_twice() {
    if !can_build("a.py") {
        return;
    }
    for (dir, folder) in both_kinds() {
        dir.write("lib.py", "def add(a, b): return a + b");
        dir.write("slow.py", "import lib\nprint(lib.add(*map(int, input().split())))");
        dir.write("near.py", "print(sum(map(int, input().split())) + 1e-7)");
        let given =
            "--input sum.txt --reference slow.py --tests sums --tolerance 1e-6 --time-limit 1";
        dir.run(&format!("record class:sum three.py {given}")).assert_says(1, "WA");
        for file in ["sum.txt", "slow.py", "lib.py", "sums/a.in"] {
            std::fs::remove_file(dir.path(file)).unwrap();
        }
        let report = dir.run("judge class:sum near.py --json").json();
        assert_eq!((&report["verdict"], &report["limits"]["seconds"]), (&"AC".into(), &5.0.into()));
        assert_eq!(report["cases_compared"], 36, "every input that the description allows");
        assert_eq!(dir.read(&format!("{folder}/cases/a.in")), "1 2\n");

        let kept = format!("{folder}/judging.toml");
        dir.write(&kept, dir.read(&kept) + "# My comment\n");
        // A checker that takes any answer replaces the tolerance, and a new reference the old.
        dir.write("any.py", "").write("make.py", "import sys; print(int(sys.argv[1]) % 6 + 1, 1)");
        dir.run("record class:sum three.py --checker any.py --reference sum.py --generator make.py --rounds 3");
        let report = dir.run("judge class:sum times.py --rounds 3 --json").json();
        assert!(
            report["verdict"] == "AC" && report["sources"].to_string().contains("make.py"),
            "{report:#}"
        );
        assert!(dir.read(&kept).contains("# My comment") && !dir.read(&kept).contains("tolerance"));
        let removed = dir
            .files()
            .into_iter()
            .filter(|(path, _)| path.to_string_lossy().contains("-removed/"));
        assert_eq!(removed.filter(|(path, _)| path.ends_with("slow.py")).count(), 1);
    }
}

#[test]
#[ignore = "builds in four languages"]
fn a_program_that_judge_accepts_is_kept_with_the_files_that_it_uses() {
    let main_java = "package week1; import util.Add; public class Main { public static void main(String[] a) { Show.it(Add.of(1, 2)); } }";
    let programs: [&[(&str, &str)]; 4] = [
        &[("c/week1/a.c", "#include \"../lib/my.h\"\nint main() { puts(SUM); }"), ("c/lib/my.h", "#include <stdio.h>\n#include \"sum.h\""), ("c/lib/sum.h", "#define SUM \"3\"")],
        &[("py/a.py", "from tools import add\nprint(add.SUM)"), ("py/tools/add.py", "SUM = 3")],
        &[("js/a.js", "console.log(require('./add'))"), ("js/add.js", "module.exports = 3")],
        &[
            ("java/week1/Main.java", main_java),
            ("java/week1/Show.java", "package week1; class Show { static void it(int n) { System.out.println(n); } }"),
            ("java/util/Add.java", "package util; public class Add { public static int of(int a, int b) { return a + b; } }"),
        ],
    ];
    for files in programs.into_iter().filter(|files| can_build(files[0].0)) {
        let dir = own_log();
        let top = files[0].0.split('/').next().unwrap();
        for (path, text) in files {
            dir.write(path, text);
        }
        dir.write(format!("{top}/unused.h"), "secret");
        dir.run(&format!("record class:sum {} --tests sums", files[0].0))
            .assert_says(0, "AC: accepted");
        std::fs::remove_dir_all(dir.path(top)).unwrap();
        assert_eq!(dir.run("solve class:sum four.in").stdout, "3\n", "{top}");
        assert!(dir.files().iter().all(|(path, _)| !path.ends_with("unused.h")));
    }
}

#[test]
#[ignore = "judges several times"]
fn a_file_that_cannot_be_found_is_not_blamed_on_the_program() {
    if can_build("a.py") {
        let dir = own_log();
        dir.write("a.py", "__import__('s' + 'um')").write("b.py", "import nowhere");
        dir.run("record class:sum a.py --tests sums").assert_refused("could not be found to keep");
        dir.run("record class:sum b.py --tests sums").assert_says(1, "ModuleNotFoundError");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_crash_is_kept_with_its_error_text_though_no_answer_is_known() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    dir.write("a.py", "a, b = map(int, input().split())\nprint(([0] * 6)[a])");
    dir.run("record class:sum a.py --input sum.txt --name crash").assert_says(1, "RE");
    assert_in_order(
        &page(&dir, "problems/class-sum/crash.md"),
        &["Predict", "6 1", "The right answer is not known", "</details>", "IndexError"],
    );
    dir.write("b.py", SUM_IN_PYTHON)
        .run("record class:sum b.py --name fixed")
        .assert_says(0, "Kept as unchecked");
    assert_eq!(listed(&dir, "class:sum")["default_solution"], serde_json::Value::Null);
    let report = dir.run("judge class:sum three.py --reference sum.py --json").json();
    assert_eq!(report["counterexample"]["case"], "recorded-crash");
}

#[test]
#[ignore = "judges several times"]
fn judge_and_record_give_one_verdict_for_the_same_arguments() {
    if can_build("a.py") {
        let dir = checkout();
        dir.write("one/1.in", "1\n3\n").write("one/1.out", "3");
        dir.write("fat.py", "room = b'x' * (150 << 20)\nprint(3)");
        for command in ["judge", "record", "judge"] {
            let line = format!("{command} 1912 fat.py --tests one --no-extra-memory");
            dir.run(&line).assert_says(1, "used over 128 MB");
        }
    }
}

#[test]
#[ignore = "judges several times"]
fn a_case_that_the_solution_in_rust_disputes_blames_nobody_and_is_not_kept() {
    if can_build("a.py") {
        let dir = own_log();
        dir.write("map/1.in", "1 2\n00\n").write("map/1.out", "7").write("two.py", "print(2)");
        dir.run("run 2206 two.py map/1.in --tests map").assert_says(0, "`1.in` may be wrong");
        let right = crate::test_dir::root().join("tests/programs/right/2206/bfs.rs");
        let record = dir.run_with("record 2206 --tests map", &[right.to_str().unwrap()]);
        record.assert_refused("nothing was recorded: the log's solution answers 2");
    }
}
