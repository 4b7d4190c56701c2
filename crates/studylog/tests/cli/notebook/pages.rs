//! The generated pages, the learner's own, and the summary.

use pretty_assertions::assert_eq;

use super::{assert_in_order, both_kinds, own_log, page, SUMMARY};
use crate::test_dir::{can_build, TestDir};

const HOSTILE: &str = "</pre><b>{{#include /etc/hostname}} ANCHOR: all | [x](y)";

fn record(dir: &TestDir, problem: &str, options: &str) {
    let done = dir.run(&format!("record {problem} times.py {options}"));
    assert_eq!(done.status, 0, "{done:?}");
}

#[test]
#[ignore = "builds C twice"]
fn a_chapter_and_an_attempt_tell_the_whole_story() {
    if !can_build("a.c") {
        return;
    }
    let right = "#include <stdio.h>\nint t[2];\nint main() {\n  scanf(\"%d %d\", t, t + 1);\n  printf(\"%d\", t[0] + t[1]);\n}\n";
    let dir = own_log();
    dir.write("right.c", right).write("wrong.c", right.replace("+ t[1]", "+ t[t[1]]"));
    dir.run("sample class:sum sums/a.in sums/a.out");
    dir.run_with(
        "record class:sum wrong.c --date 2026-03-15 --name past-the-end --cause",
        &["t has two places"],
    );
    dir.run("record class:sum right.c --date 2026-03-16 --verdict AC");
    assert_in_order(
        &page(&dir, "problems/class-sum.md"),
        &[
            "Sample input",
            "1 2",
            "your own words",
            "1. [past-the-end](",
            "**WA** · 2026-03-15 · t has two places",
            "2. [solution-2](",
            "## Solution",
            "t[0] + t[1]",
        ],
    );
    assert_in_order(
        &page(&dir, "problems/class-sum/past-the-end.md"),
        &[
            "c11",
            "\"line\" data-number=\"4\"",
            "\"line finding\" data-number=\"5\"",
            "**Line 5**",
            "Predict",
            "1 2",
            "</details>",
            "\n-  printf",
            "\n+  printf",
            "## Notes",
        ],
    );
}

#[test]
fn the_index_counts_by_tag_verdict_and_month() {
    for (dir, _) in both_kinds() {
        dir.run("refresh");
        record(&dir, "class:a", "--name one --verdict WA --tag bfs --date 2026-01-05");
        record(&dir, "class:b", "--name two --verdict TLE --tag bfs,dp --date 2026-03-05");
        record(&dir, "class:a", "--name three --verdict WA --date 2026-03-06");
        record(&dir, "class:a", "--name fine --verdict AC --tag dp --date 2026-03-07");
        assert_in_order(
            &page(&dir, "mistakes/by-tag.md"),
            &["bfs (2)", "[two]", "[one]", "dp (1)", "[two]", "no tag (1)", "[three]"],
        );
        assert_in_order(
            &page(&dir, "mistakes/by-verdict.md"),
            &["WA (2)", "[three]", "[one]", "TLE (1)", "[two]"],
        );
        assert_in_order(
            &page(&dir, "mistakes/by-date.md"),
            &["2026-03 (2)", "[three]", "[two]", "2026-01 (1)", "[one]"],
        );
        assert_in_order(
            &page(&dir, "mistakes/overview.md"),
            &["kept: 3", "<svg", "bfs: 2, dp: 1, no tag: 1", ">Mar<", ">Feb<", ">Jan<"],
        );

        // What the records built up step by step is what a fresh start gives.
        let before = dir.files();
        std::fs::remove_dir_all(dir.path("book/generated")).unwrap();
        assert_eq!(dir.run("refresh").status, 0);
        assert!(dir.files() == before);
    }
}

#[test]
fn a_learners_text_stays_text() {
    let dir = own_log();
    dir.write("a.py", format!("# {HOSTILE}\n")).write("a.in", HOSTILE);
    let said = format!("WA {HOSTILE}");
    dir.run_with(
        "record class:sum a.py --name it",
        &["--title", HOSTILE, "--cause", HOSTILE, "--tag", HOSTILE, "--verdict", &said],
    );
    dir.run("sample class:sum a.in a.in");
    for link in [
        "problems/class-sum.md",
        "problems/class-sum/it.md",
        "mistakes/overview.md",
        "mistakes/by-tag.md",
    ] {
        let text = page(&dir, link);
        assert!(text.to_lowercase().contains("/etc/hostname"), "{link}");
        assert!(!text.contains("<b>") && !text.contains("{{"), "{text}");
    }
}

#[test]
fn a_huge_case_is_shown_in_part() {
    let dir = own_log();
    dir.write("big.in", "가 1\n".repeat(100_000)).run("sample class:sum big.in four.out");
    let text = page(&dir, "problems/class-sum.md");
    assert!(text.len() < 40_000 && text.contains("the first 32 KB of 586"), "{}", text.len());
}

#[test]
#[ignore = "runs programs many times"]
fn a_long_answer_is_shown_where_it_goes_wrong_with_a_link_to_the_whole_input() {
    if !can_build("a.py") {
        return;
    }
    let dir = own_log();
    let numbers: String = (1..=30_000).map(|number| format!("{number}\n")).collect();
    dir.write("long/1.in", &numbers).write("long/1.out", &numbers);
    dir.write("a.py", "for i in range(1, 30001): print(-i if i == 25000 else i)");
    dir.run("record class:sum a.py --tests long --name late");
    assert_in_order(
        &page(&dir, "problems/class-sum/late.md"),
        &[
            "../../witnesses/class-sum/late.input.txt",
            "line 25000",
            "24999 | 24999",
            "25000 | 25000",
            "25000 | -25000",
            "25002 | 25002",
        ],
    );
    dir.run("rename class:sum late later");
    assert_eq!(dir.read("book/src/witnesses/class-sum/later.input.txt"), numbers);
    dir.run("remove class:sum --yes");
    assert_eq!(dir.path("book/src/witnesses/class-sum").read_dir().unwrap().count(), 0);
}

#[test]
fn the_diff_stays_the_fixs_and_another_language_gets_a_link() {
    let dir = own_log();
    let slip = "val a = read()\nval b = read()\nprint(a * b)\n";
    dir.write("slip.kt", slip).write("fix.kt", slip.replace('*', "+"));
    dir.write("other.kt", "print(all().sum())\n").write("slip.rb", "puts 1");
    for (file, name, verdict) in [
        ("slip.kt", "slip", "WA"),
        ("slip.rb", "ruby", "WA"),
        ("fix.kt", "fix", "AC"),
        ("other.kt", "other", "AC"),
    ] {
        dir.run(&format!("record class:sum {file} --name {name} --verdict {verdict} --tag C++"));
    }
    let slip = page(&dir, "problems/class-sum/slip.md");
    assert_in_order(&slip, &["by-tag.md#tag-c-2b--2b-)", "From this to [fix]", "+print(a + b)"]);
    assert!(page(&dir, "problems/class-sum/ruby.md").contains("The solution is [other]("));
    assert!(page(&dir, "mistakes/by-tag.md").contains("## c++ (2) {#tag-c-2b--2b-}"));
}

#[test]
fn a_new_chapter_takes_its_place_by_site_and_number() {
    let dir = own_log();
    for problem in ["cf:10A", "990100", "cf:4A", "99002", "atcoder:abc1_a", "9900003"] {
        dir.run(&format!("new {problem}"));
    }
    assert_in_order(
        &dir.read(SUMMARY),
        &["[99002]", "[990100]", "[9900003]", "[atcoder", "[cf:4A]", "[cf:10A]"],
    );
}

#[test]
fn refresh_gives_an_unchanged_workflow_the_sites_address() {
    let dir = own_log();
    let workflow = ".github/workflows/pages.yml";
    let today = dir.read(workflow);
    assert!(today.contains("MDBOOK_OUTPUT__HTML__SITE_URL"));
    let old = crate::test_dir::root().join("crates/engine/notebook/templates/format-2/pages.txt");
    let old = std::fs::read_to_string(old).unwrap();
    dir.write(workflow, &old).run("refresh");
    assert_eq!(dir.read(workflow), today);
    dir.write(workflow, format!("{old}# Mine")).run("refresh");
    assert!(dir.read(workflow).ends_with("# Mine"));
}

#[test]
fn refresh_follows_hand_edits_and_keeps_the_notes() {
    let dir = own_log();
    for name in ["edited", "noted", "plain"] {
        record(&dir, "class:sum", &format!("--name {name} --verdict WA --title Old"));
    }
    let edit = |path: &str, old: &str, new: &str| dir.write(path, dir.read(path).replace(old, new));
    edit("problems/class-sum/problem.toml", "Old", "New");
    edit(
        "problems/class-sum/recorded/edited/record.toml",
        "\"WA\"",
        "\"TLE\"\ncause = \"Found it\"",
    );
    edit("book/src/problems/class-sum/noted.md", "## Notes", "## Notes\n\nMy words");
    edit(SUMMARY, "[edited (WA)]", "[My title]");
    for name in ["noted", "plain"] {
        std::fs::remove_dir_all(dir.path(format!("problems/class-sum/recorded/{name}"))).unwrap();
    }
    dir.run("refresh").assert_says(0, "noted.md shows nothing that the log still has");
    assert_in_order(
        &page(&dir, "problems/class-sum.md"),
        &["# class:sum New", "**TLE**", "Found it"],
    );
    assert_in_order(
        &page(&dir, "problems/class-sum/noted.md"),
        &["no longer in the log", "My words"],
    );
    let summary = dir.read(SUMMARY);
    assert_in_order(&summary, &["[class:sum New]", "[My title]", "noted.md"]);
    assert!(
        !summary.contains("plain") && !dir.path("book/src/problems/class-sum/plain.md").exists()
    );
}

#[test]
fn a_checkout_with_no_records_is_up_to_date() {
    let dir = TestDir::with_checkout();
    dir.copy(&crate::test_dir::root(), "book/src/problems/2206-break-one-wall.md", &[]);
    dir.run("refresh");
    assert!(!dir.path("book/src/mistakes").exists());
    let chapter = "book/src/problems/2206-break-one-wall.md";
    assert_eq!(
        dir.read(chapter),
        std::fs::read_to_string(crate::test_dir::root().join(chapter)).unwrap()
    );
}

#[test]
fn an_edited_summary_is_handled_or_refused() {
    const NEW: &str = "[class:b](problems/class-b.md)";
    for (before, after) in [
        // A page after the last list, and an entry in a comment.
        (
            "- [A](problems/a.md)\n\n[To do](problems/todo.md)\n",
            format!("- [A](problems/a.md)\n- {NEW}\n\n[To do](problems/todo.md)\n"),
        ),
        (
            "- [A](problems/a.md)\n<!--\n- [C](problems/c.md)\n-->\n",
            format!("- [A](problems/a.md)\n- {NEW}\n<!--\n- [C](problems/c.md)\n-->\n"),
        ),
        // Other bullets, a group of the learner's own, and pages under the last chapter.
        (
            "* [Graphs]()\n\t* [A](./problems/a.md)\n\t\t* [x](x.md)\n* [Z](z.md)",
            format!(
                "* [Graphs]()\n\t* [A](./problems/a.md)\n\t\t* [x](x.md)\n\t* {NEW}\n* [Z](z.md)"
            ),
        ),
        ("[Intro](i.md)", format!("[Intro](i.md)\n\n# Problems\n\n- {NEW}\n")),
        (
            "- [Z](z.md)\r\n\r\n[End](e.md)",
            format!("- [Z](z.md)\r\n\r\n# Problems\r\n\r\n- {NEW}\r\n\r\n[End](e.md)"),
        ),
    ] {
        let dir = own_log();
        dir.write(SUMMARY, before).run("new class:b");
        let summary = dir.read(SUMMARY);
        let without_index =
            summary.split_inclusive('\n').filter(|line| !line.contains("mistakes/"));
        assert_eq!(String::from_iter(without_index), after);
    }
    let dir = own_log();
    let before = dir.write(SUMMARY, "[Intro](i.md)\n\n<!-- never closed\n").files();
    dir.run("new class:b").assert_refused("add that line yourself");
    assert!(dir.files() == before);
}

#[test]
fn an_edited_catalog_is_handled_or_refused() {
    const LIST: &str = "crates/catalog/src/lib.rs";
    let dir = TestDir::with_checkout();
    dir.write(LIST, "// PROBLEMS\nconst PROBLEMS: &[fn() -> Entry] = &[a::entry /* 가 */];\n/*\n  b::entry,\n*/");
    dir.run("new 990001 sums");
    assert_eq!(
        dir.read(LIST),
        "// PROBLEMS\nconst PROBLEMS: &[fn() -> Entry] = &[a::entry, /* 가 */\n    p990001_sums::entry,\n];\n/*\n  b::entry,\n*/"
    );
    let before = dir.write(LIST, "pub fn entries() {}").files();
    dir.run("new 990002 more").assert_refused("no `const PROBLEMS");
    assert!(dir.files() == before);
}

#[test]
fn a_hidden_chapter_stays_hidden_and_a_lost_summary_comes_back() {
    let dir = own_log();
    record(&dir, "class:sum", "--name one --verdict WA");
    let hidden = dir.read(SUMMARY).replace("- [class:sum", "<!--\n- [class:sum") + "-->\n";
    dir.write(SUMMARY, &hidden);
    record(&dir, "class:sum", "--name two --verdict WA");
    dir.run("rename class:sum one first");
    assert_eq!(dir.read(SUMMARY), hidden.replace("one.md", "first.md"));

    std::fs::remove_file(dir.path(SUMMARY)).unwrap();
    std::fs::remove_dir_all(dir.path("book/generated")).unwrap();
    record(&dir, "class:other", "--verdict WA");
    assert_in_order(&dir.read(SUMMARY), &["by-tag.md", "class-other.md", "first.md", "two.md"]);
    assert!(dir.path("book/generated/assets/book.css").exists());
}
