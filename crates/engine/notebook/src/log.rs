//! The problems that this run knows: those of the log, if it has one, and those that are built in.
//!
//! One problem is found by its name alone, so the size of the log makes no difference to it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use studylog_base::text::{with_plain_line_ends, Encoding};
use studylog_base::{Folder, ProblemId, Verdict};
use studylog_problem::Entry;

use crate::about::About;
use crate::digest::{self, Digests};
use crate::kept::Kept;
use crate::logged::LoggedProblem;
use crate::names::{composed, id_of, order_of, stem_of};
use crate::place::{page_at, Place};
use crate::record::Record;
use crate::root::Root;
use crate::rust_programs::shelfs_crate;
use crate::settings::Settings;
use crate::stored_case::{CaseFiles, StoredCase, KEPT_CASES, SAMPLES, WITNESSES};
use crate::{change, checks, migrate, remembered, spelling};

/// The `src/lib.rs` that `new` writes.
pub const EMPTY_LIB: &str = include_str!("../templates/crate/lib.txt");

pub struct Log {
    pub settings: Settings,
    /// Sentences on what opening it has mended.
    pub notes: Vec<String>,
    root: Option<Root>,
    built_in: fn() -> Vec<Entry>,
}

/// All that a log holds.
#[derive(Default)]
pub struct Contents {
    /// BOJ's first, and each site's by number.
    pub problems: Vec<(ProblemId, Place)>,
    /// A sentence for each thing among them that is no problem.
    pub strays: Vec<String>,
}

impl Log {
    /// `built_in` lists the problems that this program was built with.
    pub fn open(built_in: fn() -> Vec<Entry>) -> Result<Log> {
        Log::at(Root::find()?, built_in)
    }

    /// The log that `folder` is in.
    pub fn around(folder: &Path, built_in: fn() -> Vec<Entry>) -> Result<Log> {
        Log::at(Root::around(folder), built_in)
    }

    pub(crate) fn at(root: Option<Root>, built_in: fn() -> Vec<Entry>) -> Result<Log> {
        let notes = root.as_ref().map_or(Ok(Vec::new()), change::recover)?;
        let settings = root.as_ref().map_or(Ok(Settings::default()), Settings::read)?;
        Ok(Log { settings, notes, root, built_in })
    }

    pub(crate) fn root(&self) -> Result<&Root> {
        self.root.as_ref().context(
            "this command works on a log, and this folder is not inside one. `studylog init DIR` \
             makes a log, and the variable STUDYLOG_DIR names one from anywhere",
        )
    }

    /// Call this before opening a problem that is to be changed. Returns sentences for the learner.
    pub fn prepare_to_change(&self) -> Result<Option<String>> {
        let has_renamed = spelling::compose_names(self.root()?)?;
        let note = "Some names had their Hangul spelled in parts, and now have whole syllables.";
        Ok(has_renamed.then(|| note.to_owned()))
    }

    /// For a command that has no use without a log.
    pub fn path(&self) -> Result<&Path> {
        Ok(&self.root()?.path)
    }

    pub fn is_own(&self) -> bool {
        self.root.as_ref().is_some_and(|root| !root.is_checkout)
    }

    pub fn is_checkout(&self) -> bool {
        self.root.as_ref().is_some_and(|root| root.is_checkout)
    }

    pub fn built_in_numbers(&self) -> Vec<u32> {
        let mut numbers: Vec<_> = (self.built_in)().iter().filter_map(Entry::number).collect();
        numbers.sort();
        numbers.dedup();
        numbers
    }

    /// Without a log, the problems that are built in.
    pub fn contents(&self) -> Contents {
        let mut contents = Contents::default();
        let Some(root) = &self.root else {
            for id in self.built_in_numbers().into_iter().map(ProblemId::on_boj) {
                contents.problems.extend(self.place_for(&id).ok().map(|place| (id, place)));
            }
            return contents;
        };
        let crates = root.crates();
        for (number, package) in &crates {
            contents
                .problems
                .push((ProblemId::on_boj(*number), place_of_crate(root, *number, package)));
        }
        for name in root.names_in(root.problems_folder()) {
            let folder = format!("{}/{name}", root.problems_folder());
            let stem = composed(&name);
            let has_crate = |id: &ProblemId| crates.iter().any(|it| Some(it.0) == id.boj_number());
            let is_folder = root.path.join(&folder).is_dir();
            match id_of(&stem) {
                Some(id) if is_folder && has_crate(&id) => {
                    contents
                        .strays
                        .push(format!("{folder} is passed over, since {id} has a crate"));
                }
                Some(id) if is_folder => {
                    contents.problems.push((id, Place { stem, folder, package: None }))
                }
                _ => contents.strays.push(format!("{folder} is not a problem's folder")),
            }
        }
        contents.problems.sort_by_cached_key(|(_, place)| order_of(&place.stem));
        contents
    }

    /// A checkout's book also has the chapters of the shelf's crates, which its log need not hold.
    pub fn contents_with_chapters(&self) -> Contents {
        let mut contents = self.contents();
        if !self.is_checkout() {
            return contents;
        }
        for id in self.built_in_numbers().into_iter().map(ProblemId::on_boj) {
            let Ok(place) = self.place_for(&id) else { continue };
            if shelfs_crate(&id).is_some() && !self.holds(&place) {
                contents.problems.push((id, place));
            }
        }
        contents.problems.sort_by_cached_key(|(_, place)| order_of(&place.stem));
        contents
    }

    /// Where a problem is, or would be put.
    pub fn place_for(&self, id: &ProblemId) -> Result<Place> {
        let stem = stem_of(id)?;
        let Some(root) = &self.root else {
            let entry = self.entry(id, None).or_else(|| shelfs_crate(id));
            return Ok(Place::of_crate(entry.context("not built in")?.package()));
        };
        match root.crates().iter().find(|(number, _)| Some(*number) == id.boj_number()) {
            Some((number, package)) => Ok(place_of_crate(root, *number, package)),
            None => {
                let folder = root.as_on_disk(&format!("{}/{stem}", root.problems_folder()));
                Ok(Place { stem, folder, package: None })
            }
        }
    }

    /// The log's settings and the problem's folder, which need not exist yet.
    pub fn files_of(&self, id: &ProblemId) -> Vec<PathBuf> {
        let Some(root) = &self.root else { return Vec::new() };
        let mut paths = vec![root.path.join(root.settings_file())];
        paths.extend(self.place_for(id).map(|place| root.path.join(place.folder)));
        paths
    }

    /// Whether the log has a folder for the problem.
    pub fn holds(&self, place: &Place) -> bool {
        self.root.as_ref().is_some_and(|root| place.package.is_some() || root.has(&place.folder))
    }

    /// `None` if it is neither in the log nor built in.
    pub fn problem(
        &self,
        id: &ProblemId,
        saved_as: Option<Encoding>,
    ) -> Result<Option<LoggedProblem>> {
        self.place_if_known(id).map(|place| self.problem_at(id, place, saved_as)).transpose()
    }

    pub fn problem_at(
        &self,
        id: &ProblemId,
        place: Place,
        saved_as: Option<Encoding>,
    ) -> Result<LoggedProblem> {
        let data = self.data_at(id, &place);
        self.assemble(id, place, data, saved_as)
    }

    /// The problem for a list or an index, which goes by what is remembered of its cases.
    pub fn glance_at(&self, id: &ProblemId, place: Place) -> Result<LoggedProblem> {
        let data = self.data_at(id, &place);
        let digests = Digests { is_a_glance: true, ..self.digests_at(&place) };
        self.assemble_with(id, place, data, None, digests)
    }

    /// The same as [`Log::problem`], at a glance.
    pub fn glance(&self, id: &ProblemId) -> Result<Option<LoggedProblem>> {
        self.place_if_known(id).map(|place| self.glance_at(id, place)).transpose()
    }

    fn place_if_known(&self, id: &ProblemId) -> Option<Place> {
        let place = self.place_for(id).ok()?;
        let is_known = self.holds(&place)
            || self.entry(id, place.package.as_deref()).is_some()
            || shelfs_crate(id).is_some();
        is_known.then_some(place)
    }

    fn digests_at(&self, place: &Place) -> Digests {
        let Some(root) = &self.root else { return Digests::default() };
        let file = place.generated(digest::FILE);
        Digests {
            remembered: BTreeMap::from_iter(remembered::read(root, &file)),
            written_at: remembered::written_at(root, &file),
            is_a_glance: false,
        }
    }

    /// In an own log, the learner's files lie over those that are built in.
    pub(crate) fn data_at(&self, id: &ProblemId, place: &Place) -> Folder {
        let built_in = || self.entry(id, None).map(|entry| entry.data()).unwrap_or_default();
        let Some(root) = &self.root else { return built_in() };
        let is_there = root.has(&place.folder);
        let own =
            if is_there { Folder::open(&root.path.join(&place.folder)) } else { Folder::default() };
        if root.is_checkout {
            return own;
        }
        // What was recorded in the checkout that built this program belongs to that log.
        let mut base = built_in();
        let shared = [About::FILE, LoggedProblem::DESCRIPTION, SAMPLES, WITNESSES];
        base.retain(|path| shared.iter().any(|name| path.starts_with(name)));
        own.over(base)
    }

    /// A problem from `data`, which may hold files that are not yet on disk.
    pub(crate) fn assemble(
        &self,
        id: &ProblemId,
        place: Place,
        data: Folder,
        saved_as: Option<Encoding>,
    ) -> Result<LoggedProblem> {
        let digests = self.digests_at(&place);
        self.assemble_with(id, place, data, saved_as, digests)
    }

    fn assemble_with(
        &self,
        id: &ProblemId,
        place: Place,
        data: Folder,
        saved_as: Option<Encoding>,
        digests: Digests,
    ) -> Result<LoggedProblem> {
        let entry = self.entry(id, place.package.as_deref()).unwrap_or_else(Entry::without_code);
        let (data, entry) = (Arc::new(data), Arc::new(entry));
        let about = About::of(id, &data).with_context(|| format!("in {}", place.folder))?;
        let mut left_out = data.unread.clone();
        let records = read_records(&data, &mut left_out);
        let is_a_glance = digests.is_a_glance;
        let files = CaseFiles { data: data.clone(), entry: entry.clone(), saved_as, digests };
        let cases = find_cases(&Arc::new(files), &records, &mut left_out);

        let mut logged = LoggedProblem {
            id: id_as_typed(id, &about),
            folder: entry.data_path(),
            is_stale: self.is_stale(&place, &entry),
            left_out: left_out.iter().map(|it| format!("in {}: {it}", place.folder)).collect(),
            comparison: Kept::read(&data).unwrap_or_default().comparison(&data),
            checks: checks::Checks::new(),
            time_factor: self.settings.time_factor,
            entry,
            about,
            records,
            cases,
            place,
            data,
            saved_as,
            is_a_glance,
        };
        if let Some(root) = &self.root {
            logged.folder = root.path.join(&logged.place.folder);
            logged.checks = checks::read(root, &logged.place);
        }
        logged.doubt_answers();
        Ok(logged)
    }

    /// The built-in code of a problem. A checkout uses only that of the crate that it has.
    /// The shelf's crates are left out, since they are no part of a log.
    fn entry(&self, id: &ProblemId, package: Option<&str>) -> Option<Entry> {
        let number = id.boj_number()?;
        let mut entries = (self.built_in)();
        entries.retain(|entry| match self.is_checkout() {
            true => Some(entry.package()) == package,
            false => entry.number() == Some(number),
        });
        entries.into_iter().find(|entry| !studylog_shelf::owns_crate(entry.package()))
    }

    fn is_stale(&self, place: &Place, entry: &Entry) -> bool {
        let Some((root, package)) = self.root.as_ref().zip(place.package.as_ref()) else {
            return false;
        };
        let on_disk = rust_files(&Folder::open(&root.path.join(format!("crates/{package}/src"))));
        // A crate that is as `new` made it has no code that could be missing.
        if entry.package().is_empty() {
            let number = Entry::number_in(package).unwrap_or_default().to_string();
            return on_disk.iter().any(|text| *text != EMPTY_LIB.replace("$NUMBER", &number));
        }
        on_disk != rust_files(&entry.sources())
    }
}

fn rust_files(folder: &Folder) -> Vec<String> {
    let paths = folder.paths().filter(|path| path.extension().is_some_and(|it| it == "rs"));
    paths.filter_map(|path| folder.text(path, None).ok()).map(with_plain_line_ends).collect()
}

/// A problem that was recorded before it got its crate keeps its pages.
fn place_of_crate(root: &Root, number: u32, package: &str) -> Place {
    let usual = Place::of_crate(package);
    let earlier = Place { stem: number.to_string(), ..usual.clone() };
    let has_chapter = |place: &Place| root.has(page_at(&place.chapter_link()));
    if !has_chapter(&usual) && has_chapter(&earlier) {
        earlier
    } else {
        usual
    }
}

/// The oldest comes first. Records from format 1 have no date, and keep the order of their names.
fn read_records(data: &Folder, left_out: &mut Vec<String>) -> Vec<Record> {
    let mut records = Vec::new();
    for name in data.paths().filter_map(Record::name_at) {
        match Record::read(data, name) {
            Ok(record) => records.push(record),
            Err(error) => left_out.push(format!("{error:#}")),
        }
    }
    records.sort_by_key(|record| record.info.date);
    migrate::answerers(&mut records);
    records
}

/// The samples come first, and the witnesses of the records last.
fn find_cases(
    files: &Arc<CaseFiles>,
    records: &[Record],
    left_out: &mut Vec<String>,
) -> Vec<StoredCase> {
    let data = &files.data;
    let mut is_there = |path: &Path| {
        if !data.has(path) {
            left_out.push(format!(
                "{} is missing. If git ignored it, run `studylog refresh` in the clone that has it, \
                 and commit",
                path.display()
            ));
        }
        data.has(path)
    };
    let mut cases = Vec::new();
    for input in [SAMPLES, WITNESSES, KEPT_CASES].iter().flat_map(|it| data.inputs_in(it)) {
        if is_there(&input.with_extension("out")) {
            cases.push(StoredCase::new(files, input, None));
        }
    }
    for record in records.iter().filter(|record| record.failed_on_a_case()) {
        let input = record.path_of(Record::INPUT);
        if is_there(&input) {
            cases.push(StoredCase::new(files, &input, Some(&record.name)));
        }
        // A crash or a TLE can be found without an answer.
        if record.info.verdict == Some(Verdict::WrongAnswer) {
            is_there(&record.path_of(Record::EXPECTED));
        }
    }
    cases
}

/// A folder's name has lost the letter case that the id was typed in, but `problem.toml` has it.
fn id_as_typed(id: &ProblemId, about: &About) -> ProblemId {
    if let Some(number) = id.boj_number() {
        return ProblemId::on_boj(number);
    }
    match about.id.as_deref().map(ProblemId::new) {
        Some(typed) if stem_of(&typed).ok() == stem_of(id).ok() => typed,
        _ => id.clone(),
    }
}
