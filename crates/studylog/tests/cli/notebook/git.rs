//! A log in git: ignore files, and merging what two clones have added.

use std::process::Command;

use pretty_assertions::assert_eq;

use super::{assert_in_order, listed, own_log, page, with_programs, SUMMARY};
use crate::test_dir::{finish, is_installed, Finished, TestDir};

pub fn git(dir: &TestDir, words: &[&str]) -> Finished {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(words);
    git.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
    finish(git.current_dir(dir.path("")))
}

pub fn commit(dir: &TestDir, message: &str) {
    git(dir, &["add", "--all"]);
    let done = git(dir, &["commit", "--message", message]);
    assert_eq!(done.status, 0, "{done:?}");
}

/// Two clones of a log that has one mistake.
fn laptop_and_desktop() -> [TestDir; 2] {
    let laptop = own_log();
    git(&laptop, &["init", "--initial-branch=main"]);
    laptop.write("a.kt", "one").run("record class:sum a.kt --verdict WA --date 2020-01-01");
    commit(&laptop, "Start");
    let desktop = with_programs(TestDir::new());
    git(&desktop, &["init", "--initial-branch=main"]);
    git(&desktop, &["fetch", laptop.path("").to_str().unwrap()]);
    git(&desktop, &["reset", "--hard", "FETCH_HEAD"]);
    [laptop, desktop]
}

/// Returns the files that are in conflict.
fn pull(into: &TestDir, from: &TestDir, style: &str) -> String {
    let style = format!("merge.conflictStyle={style}");
    git(into, &["-c", &style, "pull", "--no-rebase", from.path("").to_str().unwrap()]);
    git(into, &["diff", "--name-only", "--diff-filter=U"]).stdout
}

#[test]
fn no_ignore_file_drops_what_the_log_keeps() {
    if !is_installed("git") {
        return;
    }
    let dir = own_log();
    git(&dir, &["init"]);
    dir.write(
        ".gitignore",
        dir.read(".gitignore") + "*.out\n*.txt\ndebug/\n/problems/class-secret\n",
    );
    for problem in ["class:sum", "class:secret"] {
        dir.run(&format!("sample {problem} four.in four.out"));
    }
    dir.write("a.kt", "").run("record class:sum a.kt --verdict WA --name debug");
    dir.write("problems/class-sum/recorded/debug/.DS_Store", "");
    let ignored =
        git(&dir, &["ls-files", "--others", "--ignored", "--exclude-standard", "problems"]);
    let ignored = Vec::from_iter(ignored.stdout.lines().filter(|it| it.contains("class-sum")));
    assert_eq!(ignored, ["problems/class-sum/recorded/debug/.DS_Store"]);
    assert!(!git(&dir, &["status", "--short", "-uall", "problems"]).stdout.contains("secret"));
}

#[test]
#[ignore = "runs many commands"]
fn records_samples_and_reviews_of_two_clones_merge() {
    if !is_installed("git") {
        return;
    }
    for style in ["merge", "diff3"] {
        let [laptop, desktop] = laptop_and_desktop();
        for (dir, name, problem) in
            [(&laptop, "laptop", "class:top"), (&desktop, "desktop", "class:z")]
        {
            dir.write(format!("{name}.kt"), name).write(format!("{name}.in"), name);
            dir.run(&format!("record class:sum {name}.kt --verdict WA --cause {name} --tag both"));
            dir.run(&format!("record {problem} a.kt --verdict TLE --name of-{name}"));
            dir.run(&format!("sample class:sum {name}.in four.out"));
            dir.run("review class:sum sums/a.in --verdict WA")
                .assert_says(0, "The review is failed");
        }
        laptop.write(
            SUMMARY,
            laptop.read(SUMMARY).replace("[class:top]", "[My title]") + "- [Mine](mine.md)\n",
        );
        laptop.write("book/src/mine.md", "");
        commit(&laptop, "Laptop");
        commit(&desktop, "Desktop");

        assert_eq!(pull(&desktop, &laptop, style), format!("{SUMMARY}\n"));
        desktop.run("refresh").assert_says(0, "now lists the pages of both sides");
        let summary = desktop.read(SUMMARY);
        assert_in_order(
            &summary,
            &[
                "class-sum/attempt-1-",
                "sum/attempt-2-",
                "sum/attempt-2-",
                "- [My title]",
                "  - [of-laptop",
                "- [class:z]",
                "  - [of-desktop",
                "[Mine]",
            ],
        );
        assert!(!summary.contains("<<<") && !summary.contains("==="), "{summary}");
        assert_eq!(listed(&desktop, "class:sum")["programs"].as_array().unwrap().len(), 3);
        assert_in_order(&page(&desktop, "mistakes/overview.md"), &["kept: 5.", "both: 2"]);
        for (folder, files) in [("samples", 4), ("reviews", 2)] {
            let folder = desktop.path(format!("problems/class-sum/{folder}"));
            assert_eq!(folder.read_dir().unwrap().count(), files);
        }
        desktop.run("rename class:sum attempt-2 mine").assert_refused("it has attempt-1-");
        assert_eq!(desktop.run("rename class:sum attempt-1 mine").status, 0);
    }
}

#[test]
fn a_conflict_that_cannot_be_mended_is_named() {
    if !is_installed("git") {
        return;
    }
    let [laptop, desktop] = laptop_and_desktop();
    for (dir, name) in [(&laptop, "laptop"), (&desktop, "desktop")] {
        dir.run(&format!("record class:sum a.kt --verdict WA --name same --cause {name}"));
        let chapter = "book/src/problems/class-sum.md";
        dir.write(chapter, dir.read(chapter) + name);
        commit(dir, name);
    }
    pull(&desktop, &laptop, "merge");
    let done = desktop.run("refresh");
    done.assert_says(2, "same/record.toml: it has the markers of a merge conflict");
    done.assert_says(2, "class-sum.md has the markers of a merge conflict");

    let hidden = "<<<<<<< HEAD\n<!--\n=======\n>>>>>>> main\n";
    desktop.write(SUMMARY, desktop.read(SUMMARY) + hidden);
    desktop.run("refresh").assert_refused("SUMMARY.md has the markers of a merge conflict");
}

#[test]
fn a_note_stays_with_its_record_and_settings_of_both_clones_are_kept() {
    if !is_installed("git") {
        return;
    }
    let [laptop, desktop] = laptop_and_desktop();
    let name = listed(&laptop, "class:sum")["programs"][0]["name"].take();
    let old_page = format!("book/src/problems/class-sum/{}.md", name.as_str().unwrap());
    desktop.write(&old_page, desktop.read(&old_page) + "\nMy note\n");
    desktop.write("b.kt", "two").run("record class:sum b.kt --verdict WA --time-limit 1");
    laptop.run("rename class:sum attempt-1 renamed");
    laptop.write("c.kt", "three").run("record class:sum c.kt --verdict WA --title Sum");
    commit(&laptop, "Laptop");
    commit(&desktop, "Desktop");

    pull(&desktop, &laptop, "merge");
    desktop.run("refresh").assert_says(0, "now has the keys of both sides");
    assert!(desktop.read("book/src/problems/class-sum/renamed.md").contains("My note"));
    assert_in_order(&page(&desktop, "problems/class-sum.md"), &["# class:sum Sum", "1 s"]);
}

#[test]
fn a_record_outlives_a_merge_with_the_removal_of_its_problem() {
    if !is_installed("git") {
        return;
    }
    let [laptop, desktop] = laptop_and_desktop();
    laptop.run("remove class:sum --yes");
    desktop.write("b.kt", "two").run("record class:sum b.kt --verdict WA --name late");
    commit(&laptop, "Laptop");
    commit(&desktop, "Desktop");
    pull(&desktop, &laptop, "merge");
    desktop.run("refresh").assert_says(0, "Problems: 1");
    assert_in_order(&desktop.read(SUMMARY), &["- [class:sum]", "  - [late (WA)]"]);
    assert!(page(&desktop, "problems/class-sum.md").contains("1. [late]"));
}
