//! Keeps a program, with what the judge found and what it was judged with.

use anyhow::{ensure, Context, Result};
use studylog_base::text::{needs_encoding, Encoding};
use studylog_base::{Bundle, Language, ProblemId, Verdict};

use super::draft::{AboutChanges, Draft};
use super::judged::Judged;
use super::keep_aids::{self, Aids};
use super::program_files;
use crate::change::Files;
use crate::checksum::identity_of;
use crate::dates::Datetime;
use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::names::{with_suffix, without_suffix};
use crate::pages::Book;
use crate::place::page_at;
use crate::record::Record;
use crate::record_info::RecordInfo;
use crate::site_verdict::verdict_in;

pub struct NewRecord<'a> {
    /// Without a name, one is picked.
    pub name: Option<String>,
    pub bundle: &'a Bundle,
    /// `None` for a language that the judge does not know.
    pub language: Option<Language>,
    pub encoding: Option<Encoding>,
    pub date: Datetime,
    pub tags: Vec<String>,
    pub cause: Option<String>,
    pub site_verdict: Option<String>,
    /// `None` if the program was not judged.
    pub judged: Option<&'a Judged>,
}

pub struct Saved {
    pub name: String,
    pub notes: Vec<String>,
}

/// This can come before the judging, so that nobody waits for a refusal.
pub fn ensure_free(log: &Log, logged: &LoggedProblem, name: &str) -> Result<()> {
    // A crate may yet get solutions of these names.
    let is_reserved = logged.place.package.is_some() && ["plain", "fast"].contains(&name);
    ensure!(
        !is_reserved && !logged.names().contains(&name),
        "the name `{name}` is taken in problem {}, and nothing is ever overwritten",
        logged.id
    );
    for path in [logged.place.record_folder(name), page_at(&logged.place.record_link(name))] {
        ensure!(!log.root()?.has(&path), "{path} exists already, and is never overwritten");
    }
    Ok(())
}

/// The first of `KIND-first`, `KIND-(first + 1)` and so on that is free. In git it gets a suffix that
/// depends on `contents`, since another clone may pick the same number for another program.
pub(super) fn free_name(
    log: &Log,
    logged: &LoggedProblem,
    kind: &str,
    first: usize,
    contents: &[&[u8]],
) -> Result<String> {
    let is_in_git = log.root()?.is_in_git();
    let taken = Vec::from_iter(logged.names().into_iter().map(without_suffix));
    let numbered = (first..first + 10_000).map(|number| format!("{kind}-{number}"));
    let mut names = numbered.filter(|name| !taken.contains(&name.as_str())).map(|name| {
        if is_in_git {
            with_suffix(&name, contents)
        } else {
            name
        }
    });
    names.find(|name| ensure_free(log, logged, name).is_ok()).context("no name is free")
}

pub fn save(
    log: &Log,
    id: &ProblemId,
    about: &AboutChanges,
    aids: Option<Aids>,
    new: &NewRecord,
) -> Result<Saved> {
    let mut book = Book::begin(log)?;
    let mut draft = Draft::open(&mut book, id, new.encoding)?;
    draft.amend_about(&mut book.change, |it| about.apply_to(it))?;
    let before = draft.problem(log)?;
    if let Some(aids) = aids {
        keep_aids::keep(&mut book.change, &mut draft, &before, aids)?;
    }

    let name = match &new.name {
        Some(name) => name.clone(),
        None => {
            let contents = [identity_of(new.bundle), new.date.to_string()];
            let contents = contents.each_ref().map(String::as_bytes);
            free_name(log, &before, new.kind(&before), before.records.len() + 1, &contents)?
        }
    };
    ensure_free(log, &before, &name)?;
    let files = new.files(&draft.problem(log)?)?;
    draft.add_folder(&mut book.change, &Record::folder_of(&name), files)?;

    let mut logged = draft.problem(log)?;
    ensure!(logged.record(&name).is_some(), "nothing was recorded: {}", logged.left_out.join("; "));
    if let Some(judged) = new.judged {
        judged.note_in(&mut logged, &name, &before);
    }
    book.show(&logged)?;
    Ok(Saved { name, notes: book.commit()? })
}

impl NewRecord<'_> {
    /// What a name that is picked starts with.
    fn kind(&self, logged: &LoggedProblem) -> &'static str {
        let ours = self.judged.and_then(|judged| judged.verdict);
        let theirs = self.site_verdict.as_deref().and_then(|text| verdict_in(text).ok());
        let twin = logged.rejected_twin(self.bundle, self.language);
        let theirs = theirs.or(twin.and_then(Record::site_verdict));
        let verdicts: Vec<Verdict> = ours.into_iter().chain(theirs).collect();
        if verdicts.is_empty() || verdicts.into_iter().any(Verdict::is_failure) {
            "attempt"
        } else {
            "solution"
        }
    }

    /// `logged` has what the program was judged with.
    fn files(&self, logged: &LoggedProblem) -> Result<Files> {
        let (source, mut files) = program_files::for_record(self.bundle, self.language)?;
        let mut info = RecordInfo {
            site_verdict: self.site_verdict.clone(),
            date: Some(self.date),
            cause: self.cause.clone(),
            tags: self.tags.clone(),
            source,
            language: self.language,
            ..RecordInfo::default()
        };
        if files.iter().any(|(_, bytes)| needs_encoding(bytes, self.encoding)) {
            info.encoding = self.encoding;
        }
        if let Some(judged) = self.judged {
            files.extend(judged.fill_in(&mut info, self.bundle.main_bytes(), logged));
        }
        files.push((Record::INFO.into(), info.to_toml()?.into()));
        Ok(files)
    }
}
