//! Edits `SUMMARY.md`, which the learner may have rearranged in any way that mdBook accepts.
//!
//! It is read as Markdown, so a line in a comment or outside the list is never taken for an entry.
//! Only the lines of our own pages are touched, and the result is read again before it is used.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::{ensure, Result};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use studylog_base::text::line_end_of;

use crate::names::{order_of, Order};

/// A page that the summary must have.
pub struct Listing {
    pub link: String,
    /// In Markdown.
    pub title: String,
    /// What we called it last. A title that the learner has changed stays as it is.
    pub old_title: Option<String>,
    /// The link of the page that it belongs under, which must be listed before it.
    pub parent: Option<String>,
}

/// An item of the list. Positions are in bytes.
struct Entry {
    link: String,
    parent: Option<usize>,
    depth: usize,
    /// The end of the heading that it stands under, or 0.
    part: usize,
    /// Of its `[title](link)`.
    source: Range<usize>,
    /// Of its whole lines, with those of the entries under it.
    lines: Range<usize>,
}

struct Summary<'a> {
    text: &'a str,
    entries: Vec<Entry>,
    /// Every link, with its entry unless it stands outside the list.
    links: HashMap<String, Option<usize>>,
    comments: String,
    /// The end of the part heading "Problems".
    problems_heading: Option<usize>,
}

/// A range of the text, and what takes its place.
type Patch = (Range<usize>, String);

pub fn with_pages(text: &str, listings: &[Listing]) -> Result<String> {
    let summary = Summary::parse(text);
    let mut patches = Vec::new();
    let mut missing = Vec::new();
    for listing in listings {
        match summary.links.get(&listing.link) {
            Some(entry) => {
                patches.extend(entry.and_then(|index| summary.retitling(index, listing)))
            }
            // They have put it in a comment to hide it.
            None if listing.parent.iter().chain([&listing.link]).any(|it| summary.hides(it)) => {}
            None => missing.push(listing),
        }
    }
    if missing.is_empty() {
        return Ok(patched(text, patches));
    }
    patches.extend(summary.additions(&missing));

    let edited = patched(text, patches);
    let after = Summary::parse(&edited);
    let is_whole = after.entries.len() == summary.entries.len() + missing.len()
        && after.links.len() == summary.links.len() + missing.len();
    let Listing { title, link, .. } = missing[0];
    ensure!(is_whole, "there is no safe place for `- [{title}]({link})`; add that line yourself");
    Ok(edited)
}

pub fn without_pages(text: &str, links: &[String]) -> Result<String> {
    let summary = Summary::parse(text);
    let dropped: HashSet<_> = links.iter().collect();
    let mut patches = Vec::new();
    for entry in &summary.entries {
        let parent = entry.parent.map(|index| &summary.entries[index].link);
        match parent.filter(|link| dropped.contains(link)) {
            Some(parent) => {
                let link = &entry.link;
                ensure!(dropped.contains(link), "{link} is listed under {parent}; move it first");
            }
            None if dropped.contains(&entry.link) => {
                let lines = text[entry.lines.clone()].lines();
                let has_more =
                    lines.map(str::trim).any(|it| !it.is_empty() && !it.ends_with([')', ']']));
                ensure!(
                    !has_more,
                    "the entry for {} has words of yours; move them first",
                    entry.link
                );
                patches.push((entry.lines.clone(), String::new()));
            }
            None => {}
        }
    }
    let edited = patched(text, patches);
    let after = Summary::parse(&edited);
    for link in links {
        ensure!(
            !after.links.contains_key(link),
            "{link} is outside the list; delete its line first"
        );
    }
    Ok(edited)
}

pub fn with_page_moved(text: &str, from: &str, to: &str) -> Result<String> {
    let summary = Summary::parse(text);
    let Some(entry) = summary.links.get(from) else {
        // If it is in a comment, it must stay hidden.
        return Ok(text.replace(&format!("({from})"), &format!("({to})")));
    };
    let source = entry.map_or(0..0, |index| summary.entries[index].source.clone());
    let patch = text[source.clone()].rfind(from).map(|at| source.start + at);
    ensure!(patch.is_some(), "{from} is not a plain entry of the list; delete its line first");
    Ok(patched(text, Vec::from_iter(patch.map(|at| (at..at + from.len(), to.to_owned())))))
}

/// Patches at one place keep their order.
fn patched(text: &str, mut patches: Vec<Patch>) -> String {
    patches.sort_by_key(|(range, _)| range.start);
    let newline = line_end_of(text);
    let mut edited = String::new();
    let mut copied = 0;
    for (range, replacement) in patches {
        edited += &text[copied..range.start];
        // The file's last line may have no end.
        if replacement.ends_with('\n') && !edited.is_empty() && !edited.ends_with('\n') {
            edited += newline;
        }
        edited += &replacement.replace('\n', newline);
        copied = range.end;
    }
    edited + &text[copied..]
}

impl<'a> Summary<'a> {
    fn parse(text: &'a str) -> Summary<'a> {
        let mut summary = Summary {
            text,
            entries: Vec::new(),
            links: HashMap::new(),
            comments: String::new(),
            problems_heading: None,
        };
        // The items around the present place: where each ends, and its entry once it has a link.
        let mut open: Vec<(usize, Option<usize>)> = Vec::new();
        let mut part = 0;
        for (event, range) in Parser::new(text).into_offset_iter() {
            match event {
                Event::Start(Tag::Item) => open.push((range.end, None)),
                Event::End(TagEnd::Item) => drop(open.pop()),
                Event::Start(Tag::Link { dest_url, .. }) => {
                    summary.add(&dest_url, range, part, &mut open)
                }
                Event::Html(html) | Event::InlineHtml(html) => summary.comments += &html,
                Event::Start(Tag::Heading { .. }) => {
                    // The first heading is the title of the summary.
                    if part > 0 && text[range.clone()].trim() == "# Problems" {
                        summary.problems_heading = Some(range.end);
                    }
                    part = range.end;
                }
                _ => {}
            }
        }
        summary
    }

    fn add(
        &mut self,
        link: &str,
        source: Range<usize>,
        part: usize,
        open: &mut [(usize, Option<usize>)],
    ) {
        let link = link.trim_start_matches("./").to_owned();
        let Some(((end, entry @ None), around)) = open.split_last_mut() else {
            self.links.entry(link).or_insert(None);
            return;
        };
        *entry = Some(self.entries.len());
        self.links.insert(link.clone(), *entry);
        let start = self.text[..source.start].rfind('\n').map_or(0, |at| at + 1);
        let last_word = self.text[..*end].trim_end().len();
        let end =
            self.text[last_word..].find('\n').map_or(self.text.len(), |at| last_word + at + 1);
        let parent = around.last().and_then(|&(_, entry)| entry);
        self.entries.push(Entry {
            link,
            parent,
            depth: around.len(),
            part,
            source,
            lines: start..end,
        });
    }

    fn hides(&self, link: &str) -> bool {
        !self.links.contains_key(link) && self.comments.contains(&format!("({link})"))
    }

    /// Its indentation and its bullet. mdBook loses entries if one list has two kinds of bullet.
    fn bullet(&self, entry: &Entry) -> &str {
        &self.text[entry.lines.start..entry.source.start]
    }

    fn retitling(&self, index: usize, listing: &Listing) -> Option<Patch> {
        let source = &self.entries[index].source;
        let old = format!("[{}]", listing.old_title.as_ref()?);
        let is_ours = self.text[source.clone()].starts_with(&old);
        is_ours.then(|| (source.start..source.start + old.len(), format!("[{}]", listing.title)))
    }

    fn additions(&self, missing: &[&Listing]) -> Vec<Patch> {
        let (end_of_chapters, bullet, before, after) = self.place_for_chapters();
        let line = |bullet: &str, it: &Listing| format!("{bullet}[{}]({})\n", it.title, it.link);
        let last_children: HashMap<_, _> = self.entries.iter().map(|it| (it.parent, it)).collect();
        let mut under_old = Vec::new();
        // Each new chapter's link, and its lines with those of its records.
        let mut chapters: Vec<(&String, String)> = Vec::new();
        for listing in missing {
            let parent = listing.parent.as_ref();
            let old_parent = parent.and_then(|link| self.links.get(link)).copied().flatten();
            match (old_parent, chapters.last_mut()) {
                (Some(index), _) => {
                    let parent = &self.entries[index];
                    let sibling = last_children.get(&Some(index));
                    let sibling = sibling.map(|entry| self.bullet(entry).to_owned());
                    let bullet = sibling.unwrap_or_else(|| nested(self.bullet(parent)));
                    under_old.push((parent, line(&bullet, listing)));
                }
                (None, Some((link, lines))) if Some(*link) == parent => {
                    *lines += &line(&nested(bullet), listing);
                }
                (None, _) => chapters.push((&listing.link, line(bullet, listing))),
            }
        }
        // Where several entries end together, the innermost gets its lines first.
        under_old.sort_by_key(|(parent, _)| Reverse(parent.depth));
        let at_end = |(parent, line): (&Entry, String)| (parent.lines.end..parent.lines.end, line);
        let mut patches: Vec<_> = under_old.into_iter().map(at_end).collect();

        let old_chapters = self.chapters_beside_the_last();
        chapters
            .sort_by_cached_key(|(link, _)| (stem_of(link).is_none(), stem_of(link).map(order_of)));
        let mut last_lines = String::new();
        for (link, lines) in chapters {
            match stem_of(link).and_then(|stem| place_among(&old_chapters, &order_of(stem))) {
                Some(position) => patches.push((position..position, lines)),
                None => last_lines += &lines,
            }
        }
        if !last_lines.is_empty() {
            let text = format!("{before}{last_lines}{after}");
            patches.push((end_of_chapters..end_of_chapters, text));
        }
        patches
    }

    /// The order and the lines of each chapter that is listed as the last one is.
    fn chapters_beside_the_last(&self) -> Vec<(Order, Range<usize>)> {
        let Some(last) = self.last_chapter() else { return Vec::new() };
        let is_beside = |it: &&Entry| {
            it.part == last.part && it.parent == last.parent && self.bullet(it) == self.bullet(last)
        };
        let with_order = |it: &Entry| Some((order_of(stem_of(&it.link)?), it.lines.clone()));
        self.entries.iter().filter(is_beside).filter_map(with_order).collect()
    }

    fn chapters(&self) -> Vec<&Entry> {
        self.entries.iter().filter(|entry| stem_of(&entry.link).is_some()).collect()
    }

    /// Chapters in several parts are grouped by topic. A new chapter's topic is not known, so it may
    /// then join only the part called "Problems".
    fn last_chapter(&self) -> Option<&Entry> {
        let mut chapters = self.chapters();
        if chapters.windows(2).any(|pair| pair[0].part != pair[1].part) {
            chapters.retain(|chapter| Some(chapter.part) == self.problems_heading);
        }
        chapters.pop()
    }

    /// The position, the bullet, and the text that must come before and after.
    fn place_for_chapters(&self) -> (usize, &str, &str, &str) {
        if let Some(last) = self.last_chapter() {
            return (last.lines.end, self.bullet(last), "", "");
        }
        if let Some(heading) = self.problems_heading {
            return (heading, "- ", "\n", "\n");
        }
        // The new part follows the last topic. With no topics it follows the last list, and not the
        // file's end, since mdBook allows no list after the closing pages, such as a glossary.
        let last_topic = self.chapters().last().map(|chapter| chapter.part);
        let may_precede = |entry: &&Entry| last_topic.is_none_or(|part| entry.part == part);
        let last = self.entries.iter().filter(may_precede).rfind(|entry| entry.depth == 0);
        (last.map_or(self.text.len(), |last| last.lines.end), "- ", "\n# Problems\n\n", "")
    }
}

/// `None` unless the link is a chapter's.
fn stem_of(link: &str) -> Option<&str> {
    link.strip_prefix("problems/")?.strip_suffix(".md").filter(|stem| !stem.contains('/'))
}

/// A new chapter goes after the last that sorts before it, or else before the first.
fn place_among(chapters: &[(Order, Range<usize>)], order: &Order) -> Option<usize> {
    match chapters.iter().rfind(|(other, _)| other < order) {
        Some((_, lines)) => Some(lines.end),
        None => chapters.first().map(|(_, lines)| lines.start),
    }
}

/// The bullet for an entry under one that has `bullet`.
fn nested(bullet: &str) -> String {
    bullet.replace(|c| c != '\t', " ") + "- "
}
