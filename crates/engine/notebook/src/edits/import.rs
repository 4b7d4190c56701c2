//! Brings in a BaekjoonHub repository, as solutions that their sites have accepted. None is run.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use studylog_base::answer::tidy;
use studylog_base::text::{
    decode, read_file, read_text, visible, with_plain_line_ends, with_slashes, words_in_code,
};
use studylog_base::{Case, Verdict};

use super::cases::with_spacing_of;
use super::draft::{preview, Draft};
use super::hub::{self, skip, Skipped, Solved};
use super::new_record::free_name;
use crate::about::About;
use crate::change::Files;
use crate::checks::IMPORTED_SAMPLE;
use crate::digest::Digest;
use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::pages::Book;
use crate::record::Record;
use crate::record_info::RecordInfo;
use crate::stored_case::SAMPLES;

pub struct Repository<'a> {
    pub path: &'a Path,
    /// The points of each source that got less than full marks, which only git's history tells.
    pub partial_scores: HashMap<PathBuf, u32>,
}

#[derive(Default)]
pub struct Imported {
    /// The folders that are a problem's, whether or not anything in them was new.
    pub problems_found: usize,
    pub new_problems: usize,
    pub new_sources: usize,
    pub new_samples: usize,
    /// Those that the log had already.
    pub old_sources: usize,
    /// Of the new ones, those that cannot be judged.
    pub in_other_languages: usize,
    pub skipped: Skipped,
    pub notes: Vec<String>,
}

/// What a repository has of one problem, and the log does not.
#[derive(Default)]
struct News<'a> {
    sources: Vec<(&'a Solved, &'a Path, Vec<u8>)>,
    samples: Vec<Case>,
    /// Records that were imported as accepted, with the points that they really got.
    partial_scores: Vec<(&'a Record, u32)>,
}

pub fn import(log: &Log, repository: &Repository) -> Result<Imported> {
    log.root()?;
    let mut imported = Imported::default();
    let mut solved = hub::read(repository.path, &mut imported.skipped)?;
    imported.problems_found = solved.len();
    if solved.is_empty() {
        return Ok(imported);
    }
    // A problem whose tier has changed is there twice. The newer folder comes first.
    solved.sort_by_cached_key(|it| (it.id.to_string(), std::cmp::Reverse(it.date)));

    let mut book = Book::begin(log)?;
    let style = ProgressStyle::with_template("   Importing [{bar:30}] {pos}/{len}")?;
    let bar = ProgressBar::new(solved.len() as u64).with_style(style.progress_chars("=> "));
    let bar = bar.with_finish(ProgressFinish::AndClear);
    for folders in solved.chunk_by(|one, other| one.id.to_string() == other.id.to_string()) {
        studylog_system::signals::ensure_not_interrupted()?;
        match preview(log, &folders[0].id, None) {
            Ok(before) => {
                let news = News::find(repository, folders, &before, &mut imported);
                add(&mut book, &folders[0], &before, news, &mut imported)?;
            }
            Err(error) => {
                for path in folders.iter().flat_map(|it| &it.sources) {
                    skip(&mut imported.skipped, format!("{error:#}"), path);
                }
            }
        }
        bar.inc(folders.len() as u64);
    }
    imported.notes = book.commit()?;
    Ok(imported)
}

impl<'a> News<'a> {
    /// `folders` are all of one problem.
    fn find(
        repository: &Repository,
        folders: &'a [Solved],
        before: &'a LoggedProblem,
        imported: &mut Imported,
    ) -> News<'a> {
        let mut news = News::default();
        for solved in folders {
            for path in &solved.sources {
                match news.add_source(repository, solved, path, before) {
                    Ok(is_new) => imported.old_sources += usize::from(!is_new),
                    Err(reason) => skip(&mut imported.skipped, format!("{reason:#}"), path),
                }
            }
            for files in &solved.samples {
                if let Err(reason) = news.add_sample_files(repository.path, files, before) {
                    skip(&mut imported.skipped, format!("{reason:#}"), &files[0]);
                }
            }
            if let Err(reason) = news.add_examples(repository.path, solved, before) {
                let readme = solved.sources[0].with_file_name("README.md");
                skip(
                    &mut imported.skipped,
                    format!("its examples are unclear: {reason:#}"),
                    &readme,
                );
            }
        }
        news
    }

    /// Returns whether it is new.
    fn add_source(
        &mut self,
        repository: &Repository,
        solved: &'a Solved,
        path: &'a Path,
        before: &'a LoggedProblem,
    ) -> Result<bool> {
        let bytes = read_source(&repository.path.join(path))?;
        let known = before.records.iter().find(|record| record.source == bytes);
        if let Some(&points) = repository.partial_scores.get(path) {
            let is_taken_as_accepted = |record: &&Record| {
                record.info.imported_from.is_some()
                    && record.site_verdict() == Some(Verdict::Accepted)
            };
            self.partial_scores.extend(known.filter(is_taken_as_accepted).map(|it| (it, points)));
            ensure!(known.is_some(), "its commit gives a score of less than full marks");
        }
        let is_new = known.is_none() && self.sources.iter().all(|(_, _, other)| *other != bytes);
        if is_new {
            self.sources.push((solved, path, bytes));
        }
        Ok(is_new)
    }

    fn add_sample_files(
        &mut self,
        top: &Path,
        files: &[PathBuf; 2],
        before: &LoggedProblem,
    ) -> Result<()> {
        let read = |file| read_text(&top.join(file), None).map(with_plain_line_ends);
        let (input, answer) = (read(&files[0])?, tidy(&read(&files[1])?));
        ensure!(!answer.trim().is_empty(), "the sample's answer is empty");
        ensure!(before.code().canonical(&input).is_ok(), "the sample's input is illegal");

        self.add_sample(Case::new(IMPORTED_SAMPLE, input, Some(answer)), before);
        Ok(())
    }

    fn add_examples(&mut self, top: &Path, solved: &Solved, before: &LoggedProblem) -> Result<()> {
        let Some(function) = before.function() else { return Ok(()) };
        let sources = solved.sources.iter().filter_map(|path| read_file(&top.join(path)).ok());
        let names = Vec::from_iter(sources.map(|source| parameter_names(&visible(&source))));
        for table in &solved.example_tables {
            // Any other table may be a part of the statement that is no example.
            if function.signature.is_some() || table.names_its_result() {
                for case in table.cases(function.signature.as_ref(), &names)? {
                    self.add_sample(case, before);
                }
            }
        }
        Ok(())
    }

    fn add_sample(&mut self, sample: Case, before: &LoggedProblem) {
        let sample = with_spacing_of(before, sample);
        let digest = Digest::of_new(&sample);
        let stored = before.cases().filter(|it| it.owner.is_none()).filter_map(|it| it.digest());
        let mut known = stored.chain(self.samples.iter().map(Digest::of_new));
        // Where the log has another answer, that may be the learner's correction.
        if !known.any(|other| other.has_input_of(&digest) || other.contradicts(&digest)) {
            self.samples.push(sample);
        }
    }
}

/// The words between the brackets of `solution(…)`, among which are its parameters' names in order.
fn parameter_names(source: &str) -> Vec<String> {
    let parameters = source.split("solution(").nth(1).and_then(|rest| rest.split(')').next());
    words_in_code(parameters.unwrap_or_default()).map(str::to_owned).collect()
}

fn add(
    book: &mut Book,
    newest: &Solved,
    before: &LoggedProblem,
    news: News,
    imported: &mut Imported,
) -> Result<()> {
    if news.sources.is_empty() && news.samples.is_empty() && news.partial_scores.is_empty() {
        return Ok(());
    }
    let (log, id) = (book.log, &newest.id);
    imported.new_problems += usize::from(!log.holds(&before.place));
    let mut draft = Draft::open(book, id, None)?;
    // To change a crate's `problem.toml` would cause a rebuild, so there the record takes the tags.
    let has_crate = draft.place.package.is_some();
    if !has_crate {
        draft.amend_about(&mut book.change, |about| fill_in(about, newest))?;
    }
    for sample in news.samples {
        draft.add_case(&mut book.change, SAMPLES, IMPORTED_SAMPLE, sample)?;
        imported.new_samples += 1;
    }
    for (record, points) in news.partial_scores {
        let info = RecordInfo { site_verdict: Some(format!("{points}점")), ..record.info.clone() };
        draft.amend_record(&mut book.change, record, &info)?;
        let name = &record.name;
        book.change
            .notes
            .push(format!("`{name}` of {id} got {points} points, so it is no solution."));
    }

    let mut logged = draft.problem(log)?;
    for (solved, path, bytes) in news.sources.into_iter().rev() {
        let name = free_name(log, &logged, "accepted", 1, &[&bytes])?;
        let files = files_of(solved, path, bytes, has_crate)?;
        draft.add_folder(&mut book.change, &Record::folder_of(&name), files)?;
        logged = draft.problem(log)?;
        imported.new_sources += 1;
        if logged.record(&name).is_some_and(|record| !logged.can_run(record)) {
            imported.in_other_languages += 1;
        }
    }
    book.show(&logged)
}

fn read_source(path: &Path) -> Result<Vec<u8>> {
    let bytes = read_file(path)?;
    // A program that was built beside its source has the same name.
    let is_text = decode(&bytes, None).is_ok_and(|it| !it.contains('\0')) || !bytes.contains(&0);
    ensure!(is_text, "it is not text");
    ensure!(!bytes.trim_ascii().is_empty(), "it is empty");
    Ok(bytes)
}

/// What the log says already is left as it is.
fn fill_in(about: &mut About, solved: &Solved) {
    if about.full_title().is_empty() {
        about.title = solved.title.clone();
    }
    if about.link.is_empty() {
        about.link = solved.link.clone().unwrap_or_default();
    }
    if about.tags.is_empty() {
        about.tags = solved.tags.clone();
    }
    about.tier = about.tier.take().or(solved.tier.clone());
}

fn files_of(solved: &Solved, path: &Path, bytes: Vec<u8>, has_crate: bool) -> Result<Files> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let info = RecordInfo {
        site_verdict: Some(Verdict::Accepted.to_string()),
        date: solved.date,
        tags: if has_crate { solved.tags.clone() } else { Vec::new() },
        source: format!("program.{extension}"),
        language: hub::language_of(path),
        imported_from: Some(with_slashes(path)),
        ..RecordInfo::default()
    };
    Ok(vec![(info.source.clone().into(), bytes), (Record::INFO.into(), info.to_toml()?.into())])
}
