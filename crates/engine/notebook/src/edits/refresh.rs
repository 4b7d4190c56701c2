//! Brings all that is generated up to date with files that were edited by hand, or merged.

use std::collections::HashSet;

use anyhow::Result;
use studylog_base::ProblemId;

use super::merged_settings;
use crate::change::Change;
use crate::conflict::has_markers;
use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::migrate;
use crate::pages::tidy::Notes;
use crate::pages::{links, Book};
use crate::place::{Place, GENERATED};
use crate::review::Reviews;

pub struct Refreshed {
    pub problems: usize,
    /// The problems with a record that may have something new to be run on.
    pub to_replay: Vec<ProblemId>,
    pub notes: Vec<String>,
    /// Whether a file is broken. The notes say which.
    pub has_trouble: bool,
}

pub fn refresh(log: &Log) -> Result<Refreshed> {
    let merge_notes = merged_settings::mend(log)?;
    let mut book = Book::begin(log)?;
    book.change.notes.extend(merge_notes);
    let root = log.root()?;
    let contents = log.contents();
    book.change.notes.extend(contents.strays);
    migrate::top_files(&mut book.change)?;
    book.troubles.extend(unmerged_pages(&book.change));

    let mut to_replay = Vec::new();
    book.show_the_rest(|book, logged| {
        migrate::paths_of_machine(&mut book.change, logged)?;
        let place = &logged.place;
        migrate::drop_build_script(&mut book.change, place);
        book.troubles.extend(logged.troubles());
        book.troubles.extend(logged.broken_cases());
        book.troubles.extend(Reviews::of(logged).err().map(|error| format!("{error:#}")));
        book.change.notes.extend(logged.strays());
        book.change.notes.extend(note_on_dispute(logged));
        book.change.notes.extend(logged.names_that_windows_refuses());
        for name in book.names_with_pages(place) {
            if !root.has(place.record_folder(&name)) {
                book.drop_record(place, &name, Notes::Keep);
            }
        }
        if may_need_replay(logged) {
            to_replay.push(logged.id.clone());
        }
        Ok(())
    })?;

    let stems: HashSet<_> = contents.problems.iter().map(|(_, place)| &place.stem).collect();
    for stem in root.names_in(&format!("{GENERATED}/problems")) {
        if !stems.contains(&stem) {
            book.drop_problem(&Place { stem, folder: String::new(), package: None }, Notes::Keep);
        }
    }
    book.note_dead_links();
    let has_trouble = !book.troubles.is_empty();
    Ok(Refreshed { problems: stems.len(), to_replay, has_trouble, notes: book.commit()? })
}

/// Only the plan knows whether a problem has gained a reference, which any record but a proved one may need.
fn may_need_replay(logged: &LoggedProblem) -> bool {
    let mut records = logged.records.iter().filter(|record| logged.can_run(record));
    records.any(|record| logged.needs_replay(record) || !logged.standing(record).is_trusted())
}

fn note_on_dispute(logged: &LoggedProblem) -> Option<String> {
    let names = Vec::from_iter(logged.cases_in_dispute().iter().map(|case| case.full_name()));
    (!names.is_empty()).then(|| {
        format!(
            "The cases {} of {} give one input two answers, so neither counts. `studylog sample` \
             takes the right one.",
            names.join(", "),
            logged.id
        )
    })
}

fn unmerged_pages(change: &Change) -> Vec<String> {
    let mut files = links::written_pages(change);
    files.push("book/book.toml".to_owned());
    files.retain(|file| change.read(file).is_ok_and(|text| has_markers(&text)));
    let sentence =
        |file| format!("{file} has the markers of a merge conflict. Keep the words that you want.");
    files.into_iter().map(sentence).collect()
}
