//! Renames and drops pages, without losing what the learner wrote in them.

use anyhow::Result;

use super::witness::WholeFiles;
use super::written::{self, ATTEMPTS, TOP};
use super::{attempt, links, Book, InIndex};
use crate::logged::LoggedProblem;
use crate::place::{page_at, Place};
use crate::{checks, digest};

/// What happens to a page whose record or problem is gone.
#[derive(Clone, Copy, PartialEq)]
pub enum Notes {
    Remove,
    /// The page stays if the learner has written in it.
    Keep,
}

impl Book<'_> {
    /// `logged` still has the old name. Show the problem again afterwards.
    pub fn rename_record(&mut self, logged: &LoggedProblem, old: &str, new: &str) -> Result<()> {
        let place = &logged.place;
        let (old_link, new_link) = (place.record_link(old), place.record_link(new));
        self.change.ensure_absent(&page_at(&new_link))?;
        if self.change.has(&page_at(&old_link)) {
            self.move_page(&old_link, &new_link, |page| {
                let page = written::mended_record_page(logged, old, page);
                page.replace(
                    &written::record_include(place, old),
                    &written::record_include(place, new),
                )
            })?;
            // By this heading the summary's title is known to be ours.
            let heading = logged.record(old).map(|record| attempt::title(logged, record));
            let heading =
                self.title_in(&place.generated_record(old)).or(heading).unwrap_or_default();
            self.change.write(&place.generated_record(new), format!("# {heading}"));
        }
        self.change.delete(&place.generated_record(old));
        links::follow_rename(&mut self.change, place, old, new)
    }

    /// Returns whether the page is gone.
    pub fn drop_record(&mut self, place: &Place, name: &str, notes: Notes) -> bool {
        let unwritten = written::new_record_page(place, name);
        let parts = [place.generated_record(name)];
        let may_go = self.may_go(&place.record_link(name), &unwritten, notes);
        self.drop_page(place.record_link(name), &parts, may_go);
        may_go
    }

    pub fn drop_problem(&mut self, place: &Place, notes: Notes) {
        let mut may_go = self.may_go(&place.chapter_link(), &written::new_chapter(place), notes);
        for name in self.names_with_pages(place) {
            may_go &= self.drop_record(place, &name, notes);
        }
        self.drop_page(
            place.chapter_link(),
            &[place.generated(TOP), place.generated(ATTEMPTS)],
            may_go,
        );
        for file in [checks::FILE, digest::FILE] {
            self.change.delete(&place.generated(file));
        }
        WholeFiles::of(place).write(&mut self.change);
        self.in_index.insert(place.stem.clone(), InIndex::default());
    }

    pub fn note_dead_links(&mut self) {
        let notes = links::notes_on_dead_links(&self.change);
        self.change.notes.extend(notes);
    }

    /// The records that have been shown, of which some may be gone.
    pub fn names_with_pages(&self, place: &Place) -> Vec<String> {
        let files = self.change.root.names_in(&place.generated("recorded"));
        files.iter().filter_map(|file| file.strip_suffix(".md")).map(str::to_owned).collect()
    }

    fn may_go(&self, link: &str, unwritten: &str, notes: Notes) -> bool {
        let path = page_at(link);
        notes == Notes::Remove
            || !self.change.has(&path)
            || self.change.read(&path).is_ok_and(|page| written::is_unwritten(&page, unwritten))
    }

    fn drop_page(&mut self, link: String, parts: &[String], may_go: bool) {
        let path = page_at(&link);
        if may_go {
            self.change.remove(&path);
            parts.iter().for_each(|part| self.change.delete(part));
            self.dropped_links.push(link);
            return;
        }
        let title = self.title_in(&parts[0]).unwrap_or_default();
        self.change.write(&parts[0], format!("# {title}\n\nThis is no longer in the log.\n"));
        parts[1..].iter().for_each(|part| self.change.write(part, ""));
        self.change.notes.push(format!(
            "{path} shows nothing that the log still has, and is kept for your notes."
        ));
    }
}
