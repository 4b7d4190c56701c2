//! mdBook builds a book with missing includes and dead links without complaint. These complain.

use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use studylog_problem::Entry;

use crate::checkout::{crates_with_pages, files, read, root};

/// The project's own pages. What the keeper of a checkout writes in theirs is up to them.
fn pages() -> Vec<PathBuf> {
    let mut pages = files("book/src/manual", ".md");
    // A folder inside the manual holds the files of an example, and those are not pages.
    pages.retain(|page| page.parent().is_some_and(|folder| folder.ends_with("manual")));
    pages.extend(files("book/src/lessons", ".md"));
    for name in ["SUMMARY.md", "introduction.md", "symptoms.md", "glossary.md"] {
        pages.push(root().join("book/src").join(name));
    }
    for (entry, chapter) in crates_with_pages() {
        if has_story(&entry) {
            pages.push(chapter);
        }
    }
    pages
}

fn has_story(entry: &Entry) -> bool {
    entry.sources().paths().any(|path| path.to_string_lossy().starts_with("story"))
}

/// Each `{{#include FILE:ANCHOR}}` of a page, unless a backslash escapes it.
fn includes(page: &Path) -> Vec<(PathBuf, Option<String>)> {
    let text = read(page).replace("\\{{#include", "");
    let targets = text.split("{{#include ").skip(1).filter_map(|rest| rest.split("}}").next());
    let parse = |target: &str| match target.trim().split_once(':') {
        Some((file, anchor)) => (page.with_file_name(file), Some(anchor.to_owned())),
        None => (page.with_file_name(target.trim()), None),
    };
    targets.map(parse).collect()
}

fn anchored<'a>(text: &'a str, anchor: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("ANCHOR: {anchor}\n"))?;
    Some(rest.split_once(&format!("ANCHOR_END: {anchor}\n"))?.0)
}

/// The ids that mdBook gives a page's headings.
fn heading_ids(page: &Path) -> Vec<String> {
    let (mut ids, mut heading) = (Vec::new(), None::<String>);
    for event in Parser::new(&read(page)) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading = Some(String::new()),
            Event::Text(text) | Event::Code(text) => heading.iter_mut().for_each(|it| *it += &text),
            Event::End(TagEnd::Heading(_)) => ids.extend(heading.take()),
            _ => {}
        }
    }
    let is_kept = |c: char| c.is_alphanumeric() || "_- ".contains(c);
    ids.iter()
        .map(|text| text.to_lowercase().replace(|c| !is_kept(c), "").replace(' ', "-"))
        .collect()
}

#[test]
fn every_include_has_its_file_and_anchor() {
    for page in pages() {
        for (file, anchor) in includes(&page) {
            let text = read(&file);
            // Line numbers, as in `file:2:10`, need no anchor.
            if let Some(anchor) = anchor.filter(|it| it.contains(char::is_alphabetic)) {
                let shown = anchored(&text, &anchor).unwrap_or_default();
                assert!(!shown.trim().is_empty(), "{page:?}: no anchor `{anchor}` in {file:?}");
            }
        }
    }
}

/// rustfmt moves the comment that hides such a line on to the next, if the line is too long.
#[test]
fn no_chapter_shows_a_line_that_only_its_tests_need() {
    for (_, page) in crates_with_pages().iter().filter(|(entry, _)| has_story(entry)) {
        for (file, anchor) in includes(page) {
            let text = read(&file);
            let region = anchor.and_then(|anchor| anchored(&text, &anchor)).unwrap_or_default();
            for line in region.lines().filter(|line| !line.contains("ANCHOR")) {
                let statement = line.trim_start();
                assert!(!statement.starts_with("trace!") && statement != "step();", "{file:?}");
            }
        }
    }
}

#[test]
fn every_internal_link_leads_somewhere() {
    for page in pages().into_iter().chain([root().join("README.md")]) {
        for event in Parser::new_ext(&read(&page), Options::ENABLE_TABLES) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            if dest_url.contains(':') {
                continue;
            }
            let (file, id) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?} links to {dest_url}");
            assert!(
                id.is_empty() || heading_ids(&target).iter().any(|it| it == id),
                "{page:?} links to {dest_url}"
            );
        }
    }
}

#[test]
fn every_page_is_in_the_summary() {
    let (summary, top) = (read("book/src/SUMMARY.md"), root().join("book/src"));
    let of_pages = pages()
        .into_iter()
        .map(|it| it.strip_prefix(&top).unwrap().to_string_lossy().replace('\\', "/"));
    for page in of_pages.filter(|page| page != "SUMMARY.md") {
        assert!(summary.contains(&format!("]({page})")), "{page} is not in SUMMARY.md");
    }
}

/// Every attempt has a snapshot, so this covers the attempts even in a build without them.
#[test]
fn each_chapter_shows_its_attempts_and_pictures() {
    for (entry, page) in crates_with_pages() {
        let package = entry.package();
        let chapter = page.display();
        let included = includes(&page);
        let is_shown = |name: &str| included.iter().any(|(file, _)| file.ends_with(name));
        for attempt in entry.code().attempts() {
            let snapshot = format!("attempt-{}.snap", attempt.name);
            assert!(is_shown(&snapshot), "{} does not include {snapshot}", chapter);
        }
        let mut trace_bytes = 0;
        for snapshot in files(&format!("crates/{package}"), ".snap") {
            let name = snapshot.file_name().unwrap().to_string_lossy();
            let is_for_the_book =
                ["attempt-", "picture", "diff-"].iter().any(|it| name.starts_with(it));
            assert!(is_shown(&name) || !is_for_the_book, "{} does not include {name}", chapter);
            trace_bytes += anchored(&read(&snapshot), "json").map_or(0, str::len);
        }
        assert!(trace_bytes < 200_000, "{} has {trace_bytes} bytes of traces", chapter);
    }
}

#[test]
#[cfg(feature = "failed-attempts")]
fn the_symptom_index_leads_to_every_attempt_of_the_book() {
    use studylog_problem::Origin;

    let index = read("book/src/symptoms.md");
    for (entry, page) in crates_with_pages() {
        let chapter = page.file_name().unwrap().to_string_lossy();
        for attempt in entry.code().attempts() {
            let link = format!("`{}`](problems/{chapter}#", attempt.name);
            // A learner's own attempts need not be in the book's index.
            let is_ours = has_story(&entry) && attempt.origin != Origin::Own;
            assert!(index.contains(&link) || !is_ours, "{chapter}: {}", attempt.name);
        }
    }
}

#[test]
fn the_readme_shows_real_output() {
    let snapshot = read("crates/studylog/tests/snapshots/shelf-session.snap");
    assert!(read("README.md").contains(anchored(&snapshot, "body").unwrap()));
    let snapshot = read("crates/studylog/tests/snapshots/function-session.snap");
    let (witness, _notes) = anchored(&snapshot, "body").unwrap().split_once("\nThe input").unwrap();
    assert!(read("README.md").contains(witness));
}

/// A learner who has not built the book reads this page as Markdown, where an include shows nothing.
#[test]
fn the_tutorial_spells_out_the_files_that_its_tests_run() {
    let page = read("book/src/manual/tutorial.md");
    assert!(!page.contains("{{#include"));
    let own_files = ["tutorial/mine.py", "tutorial/input.txt", "tutorial/slow.py"];
    for file in ["common/brackets.py", "common/fixed.py"].into_iter().chain(own_files) {
        let text = read(format!("book/src/manual/{file}"));
        assert!(page.contains(&format!("\n{text}```")), "{file}");
    }
    let snapshot = read("crates/studylog/tests/snapshots/tutorial-session.snap");
    assert!(page.contains(anchored(&snapshot, "body").unwrap()));
}
