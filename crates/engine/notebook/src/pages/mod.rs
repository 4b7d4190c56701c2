//! Brings a log's book up to date, as part of a change.
//!
//! What we generate is in `book/generated`, and is rewritten freely. The pages in `book/src` are the
//! learner's, and include it. So a plain `mdbook` builds the book, and no note is ever overwritten.

mod attempt;
mod blocks;
mod chapter;
mod chart;
mod counts;
mod index;
pub mod summary;
pub mod tidy;
mod written;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use studylog_book_assets::{SEARCH_SCRIPT, STYLE_SHEET};

use crate::change::Change;
use crate::checks;
use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::migrate;
use crate::place::{page_at, GENERATED, SUMMARY};
use counts::{month_of, Mistake};
use index::Index;
use summary::Listing;
use written::{ATTEMPTS, TOP};

pub struct Book<'a> {
    pub log: &'a Log,
    pub change: Change<'a>,
    /// A sentence for each problem that could not be opened.
    pub troubles: Vec<String>,
    listings: Vec<Listing>,
    dropped_links: Vec<String>,
    /// Of each problem that has been shown or dropped, by its stem.
    mistakes: BTreeMap<String, Vec<Mistake>>,
    /// Those in which these problems have records, or had.
    months: BTreeSet<String>,
}

impl<'a> Book<'a> {
    pub fn begin(log: &'a Log) -> Result<Book<'a>> {
        Ok(Book {
            log,
            change: Change::begin(log.root()?)?,
            troubles: Vec::new(),
            listings: Vec::new(),
            dropped_links: Vec::new(),
            mistakes: BTreeMap::new(),
            months: BTreeSet::new(),
        })
    }

    /// Makes the problem's pages, and its part of the index.
    pub fn show(&mut self, logged: &LoggedProblem) -> Result<()> {
        let LoggedProblem { place, records, .. } = logged;
        self.leave_index(logged);
        let mistakes = records.iter().filter_map(|record| Mistake::of(logged, record));
        self.mistakes.insert(place.stem.clone(), mistakes.collect());
        self.show_chapter(logged)?;

        for record in records {
            let name = &record.name;
            let link = place.record_link(name);
            if !attempt::has_page(logged, record) && !self.change.has(&page_at(&link)) {
                continue;
            }
            let old_link = migrate::record_link(place, name);
            if old_link != link && self.change.has(&page_at(&old_link)) {
                self.move_page(&old_link, &link, str::to_owned)?;
            }
            self.make_page(&link, written::new_record_page(place, name), |page| {
                written::mended_record_page(logged, name, page)
            })?;
            let generated = place.generated_record(name);
            if let (Some(title), false) =
                (migrate::record_title(record), self.change.has(&generated))
            {
                self.change.write(&generated, format!("# {title}"));
            }
            self.list(
                &link,
                attempt::title(logged, record),
                &generated,
                Some(place.chapter_link()),
            );
            self.change.write(&generated, attempt::page(logged, record));
        }

        let mut checks = logged.checks.clone();
        checks.retain(|name, _| logged.record(name).is_some());
        match checks.is_empty() {
            true => self.change.delete(&place.generated(checks::FILE)),
            false => {
                self.change.write(&place.generated(checks::FILE), serde_json::to_vec(&checks)?)
            }
        }
        Ok(())
    }

    /// Takes the problem's mistakes out of the index, until it is shown again.
    pub fn leave_index(&mut self, logged: &LoggedProblem) {
        self.months.extend(logged.records.iter().map(month_of));
        self.mistakes.insert(logged.place.stem.clone(), Vec::new());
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
        mut prepare: impl FnMut(&mut Book, &LoggedProblem),
    ) -> Result<()> {
        for (id, place) in self.log.contents().problems {
            if self.mistakes.contains_key(&place.stem) {
                continue;
            }
            let shown = self.log.problem_at(&id, place, None).and_then(|logged| {
                prepare(self, &logged);
                self.show(&logged)
            });
            studylog_base::signals::ensure_not_interrupted()?;
            self.troubles.extend(shown.err().map(|error| format!("{error:#}")));
        }
        Ok(())
    }

    /// Writes the index and the summary, and makes the change. Returns sentences for the learner.
    pub fn commit(mut self) -> Result<Vec<String>> {
        let index = if self.months.is_empty() {
            None
        } else if let Some(index) = Index::load(&self.change, &self.months) {
            Some(index)
        } else {
            self.show_the_rest(|_, _| {})?;
            Some(Index::emptied(&self.change))
        };
        self.commit_with(index)
    }

    /// The same, once every problem has been shown.
    pub fn commit_whole(self) -> Result<Vec<String>> {
        // A checkout gets an index with its first record.
        let wants_index =
            self.log.is_own() || !self.months.is_empty() || self.change.has(index::COUNTS);
        let index = wants_index.then(|| Index::emptied(&self.change));
        self.commit_with(index)
    }

    /// What an own log's book cannot be built without.
    fn frame_own_book(&mut self) -> Result<()> {
        for (file, text) in [("book.css", STYLE_SHEET), ("search.js", SEARCH_SCRIPT)] {
            self.change.write(&format!("{GENERATED}/assets/{file}"), text);
        }
        if !self.change.has(SUMMARY) {
            self.change.add_file(SUMMARY, include_str!("../../templates/log/summary.txt"))?;
            self.show_the_rest(|_, _| {})?;
        }
        Ok(())
    }

    fn commit_with(mut self, index: Option<Index>) -> Result<Vec<String>> {
        if self.log.is_own() {
            self.frame_own_book()?;
        }
        if let Some(mut index) = index {
            index.replace(self.mistakes);
            self.listings.extend(index.write(&mut self.change)?);
        }
        if !self.dropped_links.is_empty() {
            self.change.edit(SUMMARY, |text| summary::without_pages(text, &self.dropped_links))?;
        }
        self.change.edit(SUMMARY, |text| summary::with_pages(text, &self.listings))?;
        Ok([self.troubles, self.change.commit()?].concat())
    }
}
