//! `import`, on a repository that is made up in BaekjoonHub's layout.

use pretty_assertions::assert_eq;
use serde_json::json;

use super::git::{commit, git};
use super::{assert_in_order, both_kinds, listed, own_log, page};
use crate::test_dir::{assert_noted, can_build, is_installed, TestDir};

const STATEMENT: &str = "### 문제 설명\n\n<p>THE STATEMENT</p>\n\n### 분류\n\n가짜";
const SOURCE: &[u8] = b"\xef\xbb\xbfprint(3)\r\n# \xc7\xd5";

fn add(dir: &TestDir, folder: &str, readme: &str, sources: &[(&str, &[u8])]) {
    let spelled = |path: String| format!("hub/{}", path.replace(' ', "\u{2005}"));
    dir.write(spelled(format!("{folder}/README.md")), format!("{readme}\n\n{STATEMENT}"));
    for (name, bytes) in sources {
        dir.write(spelled(format!("{folder}/{name}")), bytes);
    }
}

fn fill(dir: &TestDir) {
    let boj = "# [Bronze V] A+B - 7 - 990001 \r\n\r\n[문제 링크](https://www.acmicpc.net/problem/990001) \r\n\r\n\
               ### 분류\r\n\r\n구현(implementation), 수학\r\n\r\n### 제출 일자\r\n\r\n2024년 7월 5일 09:46:36";
    let sources: [(&str, &[u8]); 4] = [
        ("A＋B － 7.py", SOURCE),
        ("A＋B － 7.kt", b"fun"),
        ("A＋B － 7.o", b"\x7f\0\xff"),
        ("input.txt", b"1 2"),
    ];
    add(dir, "백준/Bronze/990001. A＋B － 7", boj, &sources);
    add(
        dir,
        "백준/Bronze IV/990001. A＋B － 7",
        "# [Bronze IV] A+B - 7 - 990001",
        &[("A＋B － 7.py", b"older")],
    );
    let programmers =
        |marks| format!("# [level 1] 합 - 12 \n\n### 구분\n\n연습 > 해시\n\n합계: {marks} / 100.0");
    add(
        dir,
        "프로그래머스/lv1/12. 합",
        &programmers("100.0"),
        &[("합.py", b"def solution(): pass")],
    );
    add(dir, "프로그래머스/1/13. 반", &programmers("50.0"), &[("반.py", b"def solution(): pass")]);
    let swea = "# [D3] [기본] 조망 - 1206 \n\n[문제 링크](https://swexpertacademy.com/a?id=B) \n\n### 제출 일자\n\n2025-02-25 16:53";
    add(
        dir,
        "Java/SWEA/D3/1206. ［기본］ 조망",
        swea,
        &[("［기본］ 조망.java", b"class Solution {}")],
    );
    dir.write("hub/README.md", "mine").write("hub/notes/a.py", "").write("hub/.git/config", "");
}

#[test]
fn it_brings_the_facts_and_the_sources_but_no_statement() {
    for (dir, _) in both_kinds() {
        fill(&dir);
        let done = dir.run("import hub");
        done.assert_says(
            0,
            "New problems: 3. New solutions: 5. Already in the log: 0. Skipped: 4.",
        );
        for words in ["not text:\n", "7/input.txt", "less than full marks", "    notes\n"] {
            done.assert_says(0, words);
        }
        let problem = listed(&dir, "990001");
        let newest = &problem["programs"][2];
        assert_eq!(
            json!([
                problem["title"],
                problem["tier"],
                problem["limits"],
                newest["tags"],
                newest["date"],
                newest["caveat"]
            ]),
            json!([
                "A+B - 7",
                "Bronze V",
                null,
                ["구현", "수학"],
                "2024-07-05",
                "by the real judge"
            ])
        );
        let names =
            problem["programs"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap());
        let export =
            |name| dir.command(&["export", "990001", "--with", name]).output().unwrap().stdout;
        assert!(names.map(export).any(|bytes| bytes == SOURCE));

        assert_in_order(
            &page(&dir, "problems/990001.md"),
            &["Bronze V", "## Solution", "<details>", "older"],
        );

        let swea = listed(&dir, "swea:1206");
        assert_eq!(
            json!([swea["title"], swea["link"], swea["programs"][0]["date"]]),
            json!(["[기본] 조망", "https://swexpertacademy.com/a?id=B", "2025-02-25"])
        );

        std::fs::remove_dir_all(dir.path("hub")).unwrap();
        let ours =
            dir.files().into_iter().filter(|(path, _)| !path.starts_with(dir.path("crates")));
        assert!(ours
            .into_iter()
            .all(|(_, bytes)| !String::from_utf8_lossy(&bytes).contains("THE STATEMENT")));
    }
}

#[test]
fn a_second_run_adds_only_what_is_new() {
    let dir = own_log();
    fill(&dir);
    dir.run("import hub");
    dir.run("rename swea:1206 accepted-1 mine");
    let before = dir.files();
    dir.run("import hub").assert_says(0, "New solutions: 0. Already in the log: 5.");
    assert!(dir.files() == before);

    add(&dir, "프로그래머스/lv1/12. 합", "", &[("합.py", b"def solution(): return 1")]);
    dir.run("import hub").assert_says(0, "New problems: 0. New solutions: 1.");
    dir.run("import sums").assert_refused("not a BaekjoonHub repository");
}

#[test]
fn a_link_is_not_followed() {
    let dir = own_log();
    fill(&dir);
    std::os::unix::fs::symlink(
        dir.path("sum.py"),
        dir.path("hub/프로그래머스/lv1/12.\u{2005}합/합.js"),
    )
    .unwrap();
    dir.run("import hub").assert_says(0, "it is a link");
    assert_eq!(listed(&dir, "programmers:12")["programs"].as_array().unwrap().len(), 1);
}

const README: &str =
    "# [Bronze V] 합 - 990001 \n\n[문제 링크](https://www.acmicpc.net/problem/990001)";

#[test]
fn the_readme_names_the_problem_and_a_folder_may_name_the_language() {
    let dir = own_log();
    add(&dir, "백준/990001_합", README, &[("합.py", b"one")]);
    add(&dir, "PyPy3/Bronze V/990001", README, &[("합.py", b"two")]);
    add(&dir, "합/C++20", README, &[("합.cc", b"three"), ("합.py", b"four")]);
    dir.run("import hub").assert_says(0, "New problems: 1. New solutions: 4.");
    let programs = listed(&dir, "990001")["programs"].take();
    let mut languages = Vec::from_iter(
        programs.as_array().unwrap().iter().map(|it| it["language"].as_str().unwrap()),
    );
    languages.sort();
    assert_eq!(languages, ["cpp20", "pypy3", "python3", "python3"]);
}

#[test]
#[ignore = "judges several times"]
fn saved_samples_are_kept_and_do_not_refute_an_accepted_program() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    let files: [(&str, &[u8]); 5] = [
        ("합.py", b"print(input()[::-1])"),
        ("input1.txt", b"1 1"),
        ("output1.txt", b"1 1\r\n"),
        ("input2.txt", b"1 2"),
        ("output2.txt", b"1 2"),
    ];
    add(&dir, "백준/Bronze/990001. 합", README, &files);
    dir.run("import hub").assert_says(0, "New samples: 2.");
    assert!(!dir.run("import hub").stdout.contains("New samples"));

    // The problem takes the numbers in any order.
    dir.run("refresh");
    assert_eq!(listed(&dir, "990001")["programs"][0]["is_proved"], true);
    dir.write("mine.py", files[0].1);
    assert_noted(&dir.run("judge 990001 mine.py --json").json(), "UNCHECKED", "--checker");
}

#[test]
fn a_partial_score_is_no_solution_even_if_it_was_imported_as_one() {
    if !is_installed("git") {
        return;
    }
    let hub = TestDir::new();
    add(&hub, "990001", README, &[("합.kt", b"thirty")]);
    let import = |log: &TestDir| log.run_with("import", &[hub.path("hub").to_str().unwrap()]);
    let (early, late) = (own_log(), own_log());
    import(&early).assert_says(0, "no whole git history");

    git(&hub, &["init"]);
    commit(&hub, "[Bronze V] Title: 합, Time: 40 ms, Memory: 1 KB, Score: 30 point -BaekjoonHub");
    git(&hub, &["mv", "hub/990001", "hub/moved"]);
    commit(&hub, "Tidy");
    import(&late).assert_says(0, "less than full marks:\n    moved/합.kt");
    import(&early).assert_says(0, "got 30 points");
    assert_eq!(listed(&early, "990001")["programs"][0]["status"], "failed");

    git(&hub, &["clone", "--depth=1", &format!("file://{}", hub.path("").display()), "shallow"]);
    own_log()
        .run_with("import", &[hub.path("shallow").to_str().unwrap()])
        .assert_says(0, "no whole git history");
    std::fs::remove_dir_all(hub.path("shallow")).unwrap();

    hub.write("hub/moved/합.kt", "all");
    commit(&hub, "[Bronze V] Title: 합, Time: 40 ms, Memory: 1 KB, Score: 100 point -BaekjoonHub");
    import(&late).assert_says(0, "New solutions: 1.");
}

#[test]
fn the_reasons_are_given_when_everything_is_skipped() {
    let dir = own_log();
    add(&dir, "프로그래머스/1/13. 반", "합계: 50.0 / 100.0", &[("반.py", b"half")]);
    dir.run("import hub").assert_refused("less than full marks");
}
