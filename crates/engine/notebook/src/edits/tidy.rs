//! Renames and removes: a record's folder, its page and its line in the summary, all at once.

use anyhow::{ensure, Context, Result};
use studylog_base::ProblemId;

use super::draft::Draft;
use super::new_record::ensure_free;
use super::{catalog, new_verdict};
use crate::about::About;
use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::names;
use crate::pages::tidy::Notes;
use crate::pages::Book;
use crate::place::Place;
use crate::record::Record;
use crate::standing::Standing;
use crate::stored_case::{StoredCase, WITNESSES};

/// The place of a problem that the log holds, or has pages of.
pub fn find_problem(log: &Log, id: &ProblemId) -> Result<Place> {
    let place = log.place_for(id)?;
    let has_pages = log.root()?.has(place.generated("top.md"));
    ensure!(log.holds(&place) || has_pages, "problem {id} is not in this log");
    Ok(place)
}

/// The whole name of a record. A broken one counts, and so does a page that one has left behind.
pub fn find_record(log: &Log, id: &ProblemId, typed: &str) -> Result<String> {
    let root = log.root()?;
    let place = log.place_for(id)?;
    ensure!(log.holds(&place), "problem {id} is not in this log");
    let name = names::record_name(typed)?;
    if root.has(place.generated_record(&name)) {
        return Ok(name);
    }
    let known = root.names_in(&format!("{}/{}", place.folder, Record::FOLDER));
    let known = Vec::from_iter(known.iter().map(String::as_str));
    let found = names::find(&name, &known).with_context(|| {
        format!("problem {id} has no record `{name}`; it has {}", listed(&known))
    })?;
    Ok(found.to_owned())
}

/// `name` is such as `samples/1`.
pub fn find_case<'a>(logged: &'a LoggedProblem, name: &str) -> Result<&'a StoredCase> {
    // A case that is built in has no file in the log.
    let is_removable =
        |case: &&StoredCase| case.owner.is_none() && logged.folder.join(&case.path).exists();
    let cases = Vec::from_iter(logged.cases().filter(is_removable));
    let full_names = Vec::from_iter(cases.iter().map(|case| case.full_name()));
    let known = Vec::from_iter(full_names.iter().map(String::as_str));
    let found = names::find(name.trim_end_matches(".in"), &known);
    let case = cases.into_iter().find(|case| Some(case.full_name().as_str()) == found);
    case.with_context(|| {
        format!("problem {} has no case `{name}`; it has {:.400}", logged.id, listed(&known))
    })
}

fn listed(names: &[&str]) -> String {
    if names.is_empty() {
        "none".to_owned()
    } else {
        names.join(", ")
    }
}

pub fn rename(log: &Log, id: &ProblemId, old: &str, new: &str) -> Result<Vec<String>> {
    let mut book = Book::begin(log)?;
    let old = &find_record(log, id, old)?;
    let mut draft = Draft::open(&mut book, id, None)?;
    let before = draft.problem(log)?;
    let place = &before.place;
    before.record(old).with_context(|| format!("`{old}` is broken, and must be mended first"))?;
    ensure_free(log, &before, new)?;

    book.change.rename(&place.record_folder(old), &place.record_folder(new))?;
    book.rename_record(&before, old, new)?;
    draft.data.rename(&Record::folder_of(old), &Record::folder_of(new));

    let mut logged = draft.problem(log)?;
    logged.checks.extend(before.checks.get(old).map(|check| (new.to_owned(), check.clone())));
    logged.doubt_answers();
    book.show(&logged)?;
    book.commit()
}

pub fn remove_record(log: &Log, id: &ProblemId, name: &str) -> Result<Vec<String>> {
    let mut book = Book::begin(log)?;
    let name = &find_record(log, id, name)?;
    let mut draft = Draft::open(&mut book, id, None)?;
    let before = draft.problem(log)?;
    book.change.notes.push(where_removed(&book));

    // Without this case the log would vouch again for a program that it knows to be wrong.
    if let Some((witness, refuted)) = refutation_by(&before, name) {
        let file = draft.add_case(&mut book.change, WITNESSES, name, witness.read()?)?;
        book.change.notes.push(format!(
            "Its witness refutes `{}`, so that stays, as {file}. If it is wrong, run: studylog \
             remove {id} {WITNESSES}/{name}",
            refuted.name
        ));
    }
    draft.remove(&mut book.change, &Record::folder_of(name));
    book.drop_record(&before.place, name, Notes::Remove);
    book.show(&draft.problem(log)?)?;
    book.note_dead_links();
    book.commit()
}

/// The witness of the record `name`, and a solution that it refutes.
fn refutation_by<'a>(
    logged: &'a LoggedProblem,
    name: &str,
) -> Option<(&'a StoredCase, &'a Record)> {
    let witness = logged.witness_of(logged.record(name)?).filter(|it| it.has_answer())?;
    let is_refuted_by_it = |other: &&Record| {
        let is_refuted = matches!(logged.standing(other), Standing::Refuted(_));
        is_refuted && logged.refutation(other).is_some_and(|(case, _)| case.path == witness.path)
    };
    Some((witness, logged.records.iter().find(is_refuted_by_it)?))
}

/// A record whose witness is a copy of the case loses the verdict that it got from it.
pub fn remove_case(log: &Log, id: &ProblemId, name: &str) -> Result<Vec<String>> {
    let mut book = Book::begin(log)?;
    let mut draft = Draft::open(&mut book, id, None)?;
    let before = draft.problem(log)?;
    let case = find_case(&before, name)?;
    book.change.notes.push(where_removed(&book));
    draft.remove(&mut book.change, &case.path);
    draft.remove(&mut book.change, &case.answer_path());

    let is_copy = |other: &StoredCase| other.checksum() == case.checksum();
    let failed_on_it =
        before.records.iter().filter(|it| before.witness_of(it).is_some_and(is_copy));
    let failed_on_it = Vec::from_iter(failed_on_it);
    for record in &failed_on_it {
        new_verdict::replace(&mut book.change, &mut draft, &before, record, None)?;
        book.change
            .notes
            .push(format!("`{}` had failed on that case, which no longer counts.", record.name));
    }
    let mut logged = draft.problem(log)?;
    logged.checks.retain(|name, _| !failed_on_it.iter().any(|record| record.name == *name));
    book.show(&logged)?;
    book.commit()
}

pub fn remove_problem(log: &Log, id: &ProblemId) -> Result<Vec<String>> {
    let mut book = Book::begin(log)?;
    let place = find_problem(log, id)?;
    // One whose `problem.toml` is broken can be removed too.
    let mut data = log.data_at(id, &place);
    data.insert(About::FILE, About::default().to_toml()?.into_bytes());
    let logged = log.assemble(id, place.clone(), data, None)?;
    book.change.notes.push(where_removed(&book));
    match &place.package {
        Some(package) => {
            let has_rust = logged.is_stale || logged.has_rust_solution();
            ensure!(
                !has_rust,
                "crates/{package} has Rust code, which other files may use; remove it by hand"
            );
            catalog::remove(&mut book.change, package)?;
            book.change.remove(&format!("crates/{package}"));
        }
        None => book.change.remove(&place.folder),
    }
    // A page from format 1 has nothing generated to be found by.
    for record in &logged.records {
        book.drop_record(&place, &record.name, Notes::Remove);
    }
    book.drop_problem(&place, Notes::Remove);
    book.note_dead_links();
    book.commit()
}

fn where_removed(book: &Book) -> String {
    format!("What was removed is in {}, until you delete that.", book.change.removed_folder)
}
