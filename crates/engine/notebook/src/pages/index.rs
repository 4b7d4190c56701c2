//! The index of mistakes: by tag, by verdict and by date.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;

use super::attempt;
use super::chart::chart;
use super::counts::{ranking, Grouping, Mistake};
use super::summary::Listing;
use super::written::include;
use crate::change::Change;
use crate::dates::day_of;
use crate::escape::markdown;
use crate::logged::LoggedProblem;
use crate::migrate;
use crate::names::{folded, order_of};
use crate::place::page_at;
use crate::record::Record;

const FOLDER: &str = "book/generated/mistakes";
const OVERVIEW: &str = "mistakes/overview.md";

/// What the index shows of one problem.
#[derive(Default, PartialEq)]
pub struct InIndex {
    stem: String,
    /// A link to its chapter.
    link: String,
    has_records: bool,
    /// Its own tags, and those of all its records.
    tags: Vec<String>,
    mistakes: Vec<Mistake>,
}

impl InIndex {
    pub fn of(logged: &LoggedProblem) -> InIndex {
        let of_records = logged.records.iter().flat_map(|record| &record.info.tags);
        let mut tags =
            Vec::from_iter(logged.about.tags.iter().chain(of_records).map(|it| folded(it)));
        tags.sort();
        tags.dedup();
        InIndex {
            stem: logged.place.stem.clone(),
            link: format!("[{}](../{})", markdown(&logged.heading()), logged.place.chapter_link()),
            has_records: !logged.records.is_empty(),
            tags,
            mistakes: logged.records.iter().filter_map(|it| mistake(logged, it)).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.has_records && self.tags.is_empty()
    }
}

fn mistake(logged: &LoggedProblem, record: &Record) -> Option<Mistake> {
    let verdict = logged.standing(record).verdict();
    if !verdict.is_failure() {
        return None;
    }
    let mut parts = vec![
        attempt::link(logged, record),
        markdown(&logged.heading()),
        attempt::short_verdict(logged, record),
    ];
    parts.extend(day_of(record.info.date).map(|day| day.to_string()));
    parts.extend(record.info.cause.as_deref().map(markdown));
    Some(Mistake::new(record.info.date, verdict, logged.tags_of(record), parts.join(" · ")))
}

/// A link to a tag's part of the index. `up` leads from the page to the top of the book.
pub fn tag_link(tag: &str, up: &str) -> String {
    format!("[{}]({up}mistakes/by-tag.md#{})", markdown(tag), anchor(&folded(tag)))
}

/// A tag may hold any character, and `c` must not share an anchor with `c++`.
fn anchor(tag: &str) -> String {
    let mut anchor = "tag-".to_owned();
    for character in tag.chars() {
        if character.is_alphanumeric() {
            anchor.push(character);
        } else {
            anchor += &format!("-{:x}-", u32::from(character));
        }
    }
    anchor
}

pub fn exists(change: &Change) -> bool {
    change.has(&page_at(OVERVIEW))
}

/// Returns its pages, for the summary.
pub fn write(change: &mut Change, mut problems: Vec<&InIndex>) -> Result<Vec<Listing>> {
    migrate::drop_index_parts(change);
    problems.sort_by_cached_key(|problem| order_of(&problem.stem));
    let mut mistakes = Vec::from_iter(problems.iter().flat_map(|problem| &problem.mistakes));
    mistakes.sort_by_key(|mistake| (Reverse(mistake.date), &mistake.line));

    let mut listings = Vec::new();
    for (file, title, body) in [
        ("overview.md", "Mistakes", overview(&mistakes)),
        ("by-tag.md", "By tag", by_tag(&mistakes, &problems)),
        ("by-verdict.md", "By verdict", by_verdict(&mistakes)),
        ("by-date.md", "By date", by_date(&mistakes)),
    ] {
        let (link, generated) = (format!("mistakes/{file}"), format!("{FOLDER}/{file}"));
        let body = if body.is_empty() { "No mistakes yet.\n" } else { &body };
        change.write(&generated, format!("# {title}\n\n{body}"));
        if !change.has(&page_at(&link)) {
            change.add_file(&page_at(&link), include(&link, &generated) + "\n")?;
        }
        let parent = (link != OVERVIEW).then(|| OVERVIEW.to_owned());
        listings.push(Listing { link, title: title.to_owned(), old_title: None, parent });
    }
    Ok(listings)
}

fn overview(mistakes: &[&Mistake]) -> String {
    if mistakes.is_empty() {
        return String::new();
    }
    format!(
        "Mistakes kept: {}. They are listed [by tag](by-tag.md), [by verdict](by-verdict.md) and \
         [by date](by-date.md).\n\nA bar counts all mistakes of one kind, and a square those of one \
         month, the newest first.\n\n## The commonest tags\n\n{}\n## Verdicts\n\n{}",
        mistakes.len(),
        chart(mistakes, Grouping::Tag),
        chart(mistakes, Grouping::Verdict)
    )
}

fn list(mistakes: &[&Mistake]) -> String {
    mistakes.iter().map(|mistake| format!("- {}\n", mistake.line)).collect::<String>() + "\n"
}

/// Every tag has a part, since each is a link. Those that no mistake has come last.
fn by_tag(mistakes: &[&Mistake], problems: &[&InIndex]) -> String {
    let mut chapters = BTreeMap::<&str, Vec<&str>>::new();
    for problem in problems {
        for tag in &problem.tags {
            chapters.entry(tag).or_default().push(&problem.link);
        }
    }
    let links_to = |chapters: Vec<&str>| format!("Problems: {}\n\n", chapters.join(" · "));

    let mut text = String::new();
    for (tag, mistakes) in ranking(mistakes, Grouping::Tag) {
        let (count, anchor) = (mistakes.len(), anchor(tag));
        text += &format!("## {} ({count}) {{#{anchor}}}\n\n{}", markdown(tag), list(&mistakes));
        text.extend(chapters.remove(tag).map(links_to));
    }
    for (tag, chapters) in chapters {
        text += &format!("## {} (0) {{#{}}}\n\n{}", markdown(tag), anchor(tag), links_to(chapters));
    }
    text
}

fn by_verdict(mistakes: &[&Mistake]) -> String {
    let mut text = String::new();
    for (verdict, mistakes) in ranking(mistakes, Grouping::Verdict) {
        text += &format!("## {verdict} ({})\n\n{}", mistakes.len(), list(&mistakes));
    }
    text
}

fn by_date(mistakes: &[&Mistake]) -> String {
    let mut text = String::new();
    for mistakes in mistakes.chunk_by(|one, next| one.month == next.month) {
        let month = mistakes[0].month.map(|month| month.strftime("%Y-%m").to_string());
        let month = month.as_deref().unwrap_or("No date");
        text += &format!("## {month} ({})\n\n{}", mistakes.len(), list(mistakes));
    }
    text
}
