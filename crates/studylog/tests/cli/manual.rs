//! Runs the manual's examples, so that no page shows output that the tool does not print.
//!
//! An example is a `console` block. A line that starts with `$ ` is a command, and the lines under
//! it are its output. A line of `...` stands for any number of lines, and `...` at the end of a
//! line stands for the rest of that line. The commands of a page run in order, in one temporary
//! folder that has the files of `manual/common` and of the folder that is named as the page.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::test_dir::{can_build, finish, is_installed, root, Finished, TestDir};

const SKIPPED: &str = "...";

/// A command, with the output that its page shows.
struct Example<'a> {
    command: &'a str,
    shown: Vec<&'a str>,
}

fn manual() -> PathBuf {
    root().join("book/src/manual")
}

fn read_page(name: &str) -> String {
    fs::read_to_string(manual().join(format!("{name}.md"))).unwrap()
}

/// The names of the pages that the summary lists before the contributors' part.
fn learner_pages() -> Vec<String> {
    let summary = fs::read_to_string(root().join("book/src/SUMMARY.md")).unwrap();
    let (for_learners, _) = summary.split_once("# For contributors").unwrap();
    let mut names = Vec::new();
    for link in for_learners.split("](manual/").skip(1) {
        let (name, _) = link.split_once(".md)").unwrap();
        names.push(name.to_owned());
    }
    names
}

fn examples_in(page: &str) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for rest in page.split("```console\n").skip(1) {
        let (block, _) = rest.split_once("```").unwrap();
        assert!(block.starts_with("$ "), "this example does not start with a command:\n{block}");
        for line in block.lines() {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push(Example { command, shown: Vec::new() }),
                None => examples.last_mut().unwrap().shown.push(line),
            }
        }
    }
    examples
}

/// Splits a command at the spaces that are outside double quotes, as every shell does.
fn words_of(command: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (position, part) in command.split('"').enumerate() {
        let is_quoted = position % 2 == 1;
        if is_quoted {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
    }
    words
}

fn shows(shown: &[&str], printed: &[&str]) -> bool {
    let Some((&line, later_lines)) = shown.split_first() else { return printed.is_empty() };
    if line == SKIPPED {
        return (0..=printed.len()).any(|count| shows(later_lines, &printed[count..]));
    }
    let Some(printed_line) = printed.first() else { return false };
    let is_same = match line.strip_suffix(SKIPPED) {
        Some(start) => printed_line.starts_with(start),
        None => printed_line.trim_end() == line,
    };
    is_same && shows(later_lines, &printed[1..])
}

/// Runs a page's commands in order, and describes the first whose output is not the one shown.
fn first_difference(name: &str) -> Option<String> {
    let dir = TestDir::new();
    dir.copy(&manual().join("common"), "", &[]);
    dir.copy(&manual().join(name), "", &[]);
    let mut folder = dir.path("");

    let page = read_page(name);
    for Example { command, shown } in examples_in(&page) {
        let mut process = match words_of(command).as_slice() {
            ["cd", path] => {
                folder.push(path);
                continue;
            }
            ["studylog", arguments @ ..] => dir.command(arguments),
            ["git", arguments @ ..] => {
                let mut git = Command::new("git");
                git.args(arguments);
                // A developer's own settings could change what git prints.
                git.env("GIT_CONFIG_GLOBAL", "/dev/null");
                git
            }
            _ => panic!("{name}.md: an example can run only studylog, git and cd: {command}"),
        };
        let Finished { status, stdout, stderr } = finish(process.current_dir(&folder));
        let output = stdout + &stderr;
        let printed: Vec<_> = output.lines().collect();

        // A `...` would match an error too, so an error counts only if the page spells it out.
        let shows_error = shown.iter().any(|line| line.starts_with("error: "));
        let is_error = status > 1;
        if is_error != shows_error || !shows(&shown, &printed) {
            return Some(format!("{name}.md: `{command}` ended with {status} after:\n{output}"));
        }
    }
    None
}

#[test]
#[ignore = "runs the judge about twenty times"]
fn every_example_prints_what_its_page_shows() {
    if !can_build("mine.py") || !is_installed("git") {
        return;
    }
    let pages = learner_pages();
    let differences: Vec<_> = pages.iter().filter_map(|name| first_difference(name)).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn every_page_for_learners_has_an_example() {
    let pages = learner_pages();
    assert!(pages.iter().any(|name| name == "tutorial"), "{pages:?}");
    for name in pages {
        // The changelog lists changes, and teaches no task.
        if name != "changelog" {
            assert!(!examples_in(&read_page(&name)).is_empty(), "{name}.md has no `console` block");
        }
    }
}

#[test]
fn three_dots_stand_for_some_lines_or_for_the_rest_of_one() {
    let printed = ["AC", "It took 0.02 s.", "Done."];
    assert!(shows(&["AC", "It took ...", "Done."], &printed));
    assert!(shows(&["...", "AC", "...", "Done.", "..."], &printed));
    assert!(!shows(&["AC", "Done."], &printed));
    assert!(!shows(&["AC", "It took ..."], &printed));
    assert!(!shows(&["...", "WA", "..."], &printed));
}
