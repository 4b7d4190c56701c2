//! Brings a log's book up to date, as part of a change.
//!
//! What we generate is in `book/generated`, and is rewritten freely. The pages in `book/src` are the
//! learner's, and include it. So a plain `mdbook` builds the book, and no note is ever overwritten.

mod attempt;
mod blocks;
mod chapter;
mod chart;
mod counts;
mod fix;
mod index;
pub mod links;
mod merged_summary;
mod steps;
pub mod summary;
pub mod tidy;
mod witness;
mod written;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use studylog_book_assets::{SCRIPT, STYLE_SHEET};

use crate::change::Change;
use crate::conflict::has_markers;
use crate::digest::{self, Digests};
use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::place::{page_at, GENERATED, SUMMARY};
use crate::record::Record;
use crate::{checks, migrate, remembered};
pub use index::InIndex;
use summary::Listing;
use witness::WholeFiles;
use written::{ATTEMPTS, TOP};

pub struct Book<'a> {
    pub log: &'a Log,
    pub change: Change<'a>,
    /// A sentence for each thing that is broken.
    pub troubles: Vec<String>,
    is_in_git: bool,
    listings: Vec<Listing>,
    dropped_links: Vec<String>,
    /// Each problem that has been shown or dropped, by its stem.
    in_index: BTreeMap<String, InIndex>,
}

impl<'a> Book<'a> {
    pub fn begin(log: &'a Log) -> Result<Book<'a>> {
        Ok(Book {
            log,
            change: Change::begin(log.root()?)?,
            troubles: Vec::new(),
            is_in_git: log.root()?.is_in_git(),
            listings: Vec::new(),
            dropped_links: Vec::new(),
            in_index: BTreeMap::new(),
        })
    }

    /// Makes the problem's pages.
    pub fn show(&mut self, logged: &LoggedProblem) -> Result<()> {
        self.in_index.insert(logged.place.stem.clone(), InIndex::of(logged));
        self.show_chapter(logged)?;
        let mut whole_files = WholeFiles::of(&logged.place);
        for record in &logged.records {
            self.show_record(logged, record, &mut whole_files)?;
        }
        whole_files.write(&mut self.change);
        self.remember(logged)
    }

    fn show_record(
        &mut self,
        logged: &LoggedProblem,
        record: &Record,
        whole_files: &mut WholeFiles,
    ) -> Result<()> {
        let (place, name) = (&logged.place, &record.name);
        let link = place.record_link(name);
        if !attempt::has_page(logged, record) && !self.change.has(&page_at(&link)) {
            return Ok(());
        }
        let old_link = migrate::record_link(place, name);
        if old_link != link && self.change.has(&page_at(&old_link)) {
            self.move_page(&old_link, &link, str::to_owned)?;
        }
        let new_page = if self.is_in_git {
            written::new_record_page_in_git(place, record)
        } else {
            written::new_record_page(place, name)
        };
        self.make_page(&link, new_page, |page| written::mended_record_page(logged, name, page))?;
        let generated = place.generated_record(name);
        if let (Some(title), false) = (migrate::record_title(record), self.change.has(&generated)) {
            self.change.write(&generated, format!("# {title}"));
        }
        self.list(&link, attempt::title(logged, record), &generated, Some(place.chapter_link()));
        self.change.write(&generated, attempt::page(logged, record, whole_files));
        Ok(())
    }

    /// Keeps what a later command would have to read cases or run programs to find out.
    fn remember(&mut self, logged: &LoggedProblem) -> Result<()> {
        let place = &logged.place;
        let mut checks = logged.checks.clone();
        checks.retain(|name, _| logged.record(name).is_some());
        remembered::write(&mut self.change, &place.generated(checks::FILE), &checks)?;

        let mut digests = BTreeMap::new();
        if !logged.records.is_empty() {
            for case in logged.cases() {
                digests.extend(case.digest().map(|digest| (Digests::key_of(&case.path), digest)));
            }
        }
        remembered::write(&mut self.change, &place.generated(digest::FILE), &digests)
    }

    fn show_chapter(&mut self, logged: &LoggedProblem) -> Result<()> {
        let place = &logged.place;
        let link = place.chapter_link();
        let page = self.make_page(&link, written::new_chapter(place), |page| {
            written::mended_chapter(logged, page)
        })?;
        // A chapter that was written by hand has a top of its own, and may have no attempts.
        let (top, attempts) = (place.generated(TOP), place.generated(ATTEMPTS));
        let has_top = written::includes(&page, &top);
        self.list(&link, chapter::title(logged), &top, None);
        if has_top {
            self.change.write(&top, chapter::top(logged));
        }
        if written::includes(&page, &attempts) {
            self.change.write(&attempts, chapter::attempts(logged, has_top));
        }
        Ok(())
    }

    /// Adds the page or mends it, and returns its text.
    fn make_page(
        &mut self,
        link: &str,
        new: String,
        mend: impl Fn(&str) -> String,
    ) -> Result<String> {
        let path = page_at(link);
        match self.change.has(&path) {
            true => self.change.edit(&path, |page| Ok(mend(page)))?,
            false => self.change.add_file(&path, new)?,
        }
        self.change.read(&path)
    }

    /// Call it before `generated` is rewritten, whose heading is the title that the page has had.
    fn list(&mut self, link: &str, title: String, generated: &str, parent: Option<String>) {
        let old_title = self.title_in(generated).filter(|old| *old != title);
        self.listings.push(Listing { link: link.to_owned(), title, old_title, parent });
    }

    fn title_in(&self, generated: &str) -> Option<String> {
        let text = self.change.read(generated).ok()?;
        Some(text.lines().next()?.strip_prefix("# ")?.to_owned())
    }

    fn move_page(&mut self, from: &str, to: &str, edit: impl Fn(&str) -> String) -> Result<()> {
        let page = edit(&self.change.read(&page_at(from))?);
        self.change.add_file(&page_at(to), page)?;
        self.change.remove(&page_at(from));
        self.change.edit(SUMMARY, |text| summary::with_page_moved(text, from, to))
    }

    /// Shows every problem that has not been shown. `prepare` comes first for each.
    pub fn show_the_rest(
        &mut self,
        mut prepare: impl FnMut(&mut Book, &mut LoggedProblem) -> Result<()>,
    ) -> Result<()> {
        for (id, place) in self.log.contents().problems {
            if self.in_index.contains_key(&place.stem) {
                continue;
            }
            let shown = self.log.problem_at(&id, place, None).and_then(|mut logged| {
                prepare(self, &mut logged)?;
                self.show(&logged)
            });
            studylog_system::signals::ensure_not_interrupted()?;
            self.troubles.extend(shown.err().map(|error| format!("{error:#}")));
        }
        Ok(())
    }

    /// Writes the index and the summary, and makes the change. Returns sentences for the learner.
    pub fn commit(mut self) -> Result<Vec<String>> {
        let is_summary_lost = self.log.is_own() && !self.change.has(SUMMARY);
        if is_summary_lost {
            self.change.add_file(SUMMARY, include_str!("../../templates/log/summary.txt"))?;
        }
        if is_summary_lost || has_markers(&self.change.read(SUMMARY)?) {
            self.show_the_rest(|_, _| Ok(()))?;
        }
        self.write_index()?;
        self.commit_without_index()
    }

    /// The index is made afresh from every problem, since a merge may have changed any of them.
    fn write_index(&mut self) -> Result<()> {
        for (id, place) in self.log.contents().problems {
            if !self.in_index.contains_key(&place.stem) {
                // A problem that is broken is reported by `list` and `refresh`.
                let Ok(logged) = self.log.glance_at(&id, place) else { continue };
                self.in_index.insert(logged.place.stem.clone(), InIndex::of(&logged));
            }
        }
        // A checkout gets an index with its first record.
        let problems = Vec::from_iter(self.in_index.values());
        let has_news = problems.iter().any(|problem| !problem.is_empty());
        if self.log.is_own() || has_news || index::exists(&self.change) {
            self.listings.extend(index::write(&mut self.change, problems)?);
            self.write_files_for_git()?;
        }
        Ok(())
    }

    fn write_files_for_git(&mut self) -> Result<()> {
        let attributes = include_str!("../../templates/log/generated-gitattributes.txt");
        self.change.write(&format!("{GENERATED}/.gitattributes"), attributes);
        for (file, lines) in [
            ("problems/.gitignore", include_str!("../../templates/log/problems-gitignore.txt")),
            ("book/.gitignore", include_str!("../../templates/log/book-gitignore.txt")),
        ] {
            if self.log.is_own() && !self.change.has(file) {
                self.change.add_file(file, lines)?;
            }
        }
        Ok(())
    }

    /// For a change that no page of the index shows.
    pub fn commit_without_index(mut self) -> Result<Vec<String>> {
        if self.log.is_own() {
            for (file, text) in [("book.css", STYLE_SHEET), ("search.js", SCRIPT)] {
                self.change.write(&format!("{GENERATED}/assets/{file}"), text);
            }
        }
        if has_markers(&self.change.read(SUMMARY)?) {
            let mended = merged_summary::mend(&mut self.change, &mut self.listings);
            mended.with_context(|| format!("{SUMMARY} has the markers of a merge conflict"))?;
        }
        if !self.dropped_links.is_empty() {
            self.change.edit(SUMMARY, |text| summary::without_pages(text, &self.dropped_links))?;
        }
        self.change.edit(SUMMARY, |text| summary::with_pages(text, &self.listings))?;
        Ok([self.troubles, self.change.commit()?].concat())
    }
}
