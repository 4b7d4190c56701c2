//! The pages that the learner writes in. We make each once, and after that see only to its includes.

use studylog_base::text::line_end_of;

use crate::checksum::stored_checksum;
use crate::logged::LoggedProblem;
use crate::migrate;
use crate::place::{page_at, Place};
use crate::record::Record;

pub const TOP: &str = "top.md";
pub const ATTEMPTS: &str = "attempts.md";
const QUESTIONS: [&str; 2] = ["What did you believe when you wrote it?", "What is true instead?"];

/// The line that puts `file` into the page at `link`.
pub fn include(link: &str, file: &str) -> String {
    let up = "../".repeat(page_at(link).matches('/').count() - 1);
    format!("{{{{#include {up}{}}}}}", file.trim_start_matches("book/"))
}

fn chapter_include(place: &Place, part: &str) -> String {
    include(&place.chapter_link(), &place.generated(part))
}

pub fn record_include(place: &Place, name: &str) -> String {
    include(&place.record_link(name), &place.generated_record(name))
}

pub fn new_chapter(place: &Place) -> String {
    format!(
        "{}\n\n## The task and the idea\n\n*Say them in your own words.*\n\n{}\n",
        chapter_include(place, TOP),
        chapter_include(place, ATTEMPTS)
    )
}

pub fn new_record_page(place: &Place, name: &str) -> String {
    format!("{}\n\n## Notes\n\n*{}*\n", record_include(place, name), QUESTIONS.join(" "))
}

/// Git takes two files that are half alike for one that was renamed, and a merge would then carry
/// a note from a page that was removed to one that is new. So in git most of a page is its own.
pub fn new_record_page_in_git(place: &Place, record: &Record) -> String {
    let date = record.info.date.map(|date| date.to_string()).unwrap_or_default();
    let mark = stored_checksum(&[place.stem.as_bytes(), record.name.as_bytes(), date.as_bytes()]);
    let [first, second] = QUESTIONS;
    let questions = format!("*{first} <!-- {mark} -->\n{second}* <!-- {mark} -->");
    format!("{}\n\n## Notes\n\n{questions}\n", record_include(place, &record.name))
}

/// Whether a page has only the words of `new`, apart from the marks that it gets in git.
pub fn is_unwritten(page: &str, new: &str) -> bool {
    let is_mark = |word: &str| word.len() == 16 && word.chars().all(|c| c.is_ascii_hexdigit());
    let words =
        page.split_whitespace().filter(|word| !["<!--", "-->"].contains(word) && !is_mark(word));
    words.eq(new.split_whitespace())
}

/// Whether a page includes `file`, however its path is written.
pub fn includes(page: &str, file: &str) -> bool {
    page.contains(file.trim_start_matches("book/"))
}

/// A chapter that may have been written by hand, with the generated parts that it has room for.
pub fn mended_chapter(logged: &LoggedProblem, page: &str) -> String {
    let place = &logged.place;
    let attempts = chapter_include(place, ATTEMPTS);
    let mut page = migrate::chapter(logged, page, &chapter_include(place, TOP), &attempts);
    if !includes(&page, &place.generated(ATTEMPTS)) && !logged.records.is_empty() {
        page += &in_line_ends_of(&page, &format!("\n\n{attempts}\n"));
    }
    page
}

/// A record's page, with its include back at the top if that has been lost.
pub fn mended_record_page(logged: &LoggedProblem, name: &str, page: &str) -> String {
    let place = &logged.place;
    let include = record_include(place, name);
    let page = migrate::record_page(logged, name, page, &include);
    if includes(&page, &place.generated_record(name)) {
        return page;
    }
    in_line_ends_of(&page, &format!("{include}\n\n")) + &page
}

fn in_line_ends_of(page: &str, text: &str) -> String {
    text.replace('\n', line_end_of(page))
}
