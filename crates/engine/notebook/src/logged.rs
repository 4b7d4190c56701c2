//! A problem as a log has it: its data, read and checked, beside any code that this program has of it.
//!
//! Code is fixed when the program is built, but data comes from disk. So a new sample or record
//! counts at once, without a rebuild.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{ensure, Context, Result};
use studylog_base::answer::tidy;
use studylog_base::function::Function;
use studylog_base::text::{decode, visible, Encoding};
use studylog_base::{Folder, ProblemId, StatedLimits};
use studylog_problem::{AnyCode, Entry};

use crate::about::About;
use crate::checks::Checks;
use crate::failed_run::FailedRun;
use crate::kept::{Kept, Role};
use crate::names::{folded, is_refused_by_windows};
use crate::place::Place;
use crate::record::Record;
use crate::stored_case::StoredCase;

pub struct LoggedProblem {
    pub id: ProblemId,
    /// Where it is in the log, or would be.
    pub place: Place,
    /// The folder of its data, in which the kept programs are built.
    pub folder: PathBuf,
    pub about: About,
    /// For a problem that has no crate, or only the shelf's, this has no code and no name.
    pub entry: Arc<Entry>,
    /// Whether the problem's Rust code has changed since this program was built.
    pub is_stale: bool,
    /// The oldest comes first.
    pub records: Vec<Record>,
    /// A sentence for each file or record that is broken, and was left out.
    pub left_out: Vec<String>,
    pub(crate) data: Arc<Folder>,
    pub(crate) saved_as: Option<Encoding>,
    pub(crate) is_a_glance: bool,
    pub(crate) cases: Vec<StoredCase>,
    /// Bytes that change whenever its way of comparing answers does.
    pub(crate) comparison: Vec<u8>,
    pub(crate) checks: Checks,
    pub(crate) time_factor: Option<f64>,
}

impl LoggedProblem {
    /// The file that describes the input.
    pub const DESCRIPTION: &str = "input.txt";

    /// Such as "1697 Hide and seek (숨바꼭질)".
    pub fn heading(&self) -> String {
        format!("{} {}", self.id, self.about.full_title()).trim_end().to_owned()
    }

    pub fn code(&self) -> &dyn AnyCode {
        self.entry.code()
    }

    pub fn has_rust_solution(&self) -> bool {
        self.code().reference().is_some()
    }

    /// The names of its solutions, attempts and records.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self.code().solutions().iter().map(|it| it.name).collect();
        names.extend(self.code().attempts().iter().map(|it| it.name));
        names.extend(self.records.iter().map(|it| it.name.as_str()));
        names
    }

    pub fn record(&self, name: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.name == name)
    }

    pub fn description(&self) -> Result<Option<String>> {
        if !self.data.has(LoggedProblem::DESCRIPTION) {
            return Ok(None);
        }
        let text = self.data.text(LoggedProblem::DESCRIPTION, self.saved_as);
        text.map(Some).with_context(|| format!("in {}", self.place.folder))
    }

    /// What a solution must offer, unless it is a whole program that reads standard input.
    pub fn function(&self) -> Option<Function> {
        let on_shelf = || Some(studylog_shelf::entry_for(&self.id)?.facts().ok()?.input);
        let description = self.description().ok().flatten().or_else(on_shelf);
        let signature = description.and_then(|text| studylog_description::signature_of(&text));
        Function::of(self.id.site(), signature)
    }

    /// The samples, the witnesses, the kept cases, and the witnesses of the records, in that order.
    pub fn cases(&self) -> impl Iterator<Item = &StoredCase> {
        self.cases.iter()
    }

    pub fn case_checksums(&self) -> BTreeSet<u64> {
        self.cases().filter_map(StoredCase::checksum).collect()
    }

    /// The input that a record failed on when it was judged.
    pub fn witness_of(&self, record: &Record) -> Option<&StoredCase> {
        self.cases().find(|case| case.owner.as_ref() == Some(&record.name))
    }

    /// What the record did on its witness. For CE, the output is what the compiler said.
    pub fn run_of(&self, record: &Record) -> Option<FailedRun> {
        let shown = |file| {
            let bytes = self.data.bytes(record.path_of(file)).unwrap_or_default();
            tidy(&decode(&bytes, self.saved_as).unwrap_or_else(|_| visible(&bytes)))
        };
        Some(FailedRun {
            verdict: record.info.verdict?,
            actual: shown(Record::ACTUAL),
            ending: record.info.ending.clone(),
            error_text: shown(Record::ERROR),
            difference: record.info.difference.clone(),
        })
    }

    /// The whole path of one of its files.
    pub fn file(&self, path: impl AsRef<Path>) -> PathBuf {
        self.data.path_on_disk(&path).map_or_else(|| self.folder.join(&path), Path::to_owned)
    }

    pub fn kept(&self) -> Result<Kept> {
        Kept::read(&self.data).with_context(|| format!("in {}", self.place.folder))
    }

    /// A sentence for each of its files that is broken.
    pub fn troubles(&self) -> Vec<String> {
        let mut troubles = self.left_out.clone();
        for error in [self.description().err(), self.ensure_helpers_exist().err()] {
            troubles.extend(error.map(|error| format!("{error:#}")));
        }
        troubles
    }

    fn ensure_helpers_exist(&self) -> Result<()> {
        let kept = self.kept()?;
        for path in Role::ALL.into_iter().filter_map(|role| kept.program(role)) {
            let exists = self.data.has(path) || self.folder.join(path).exists();
            ensure!(exists, "in {}: {path:?} is missing", self.place.folder);
        }
        Ok(())
    }

    /// A sentence for each case that cannot be judged on. Unlike the other troubles, this reads them.
    pub(crate) fn broken_cases(&self) -> Vec<String> {
        let check = |stored: &StoredCase| {
            let case = stored.read()?;
            if stored.is_sample() {
                self.code().canonical(&case.input).context(stored.full_name())?;
            }
            anyhow::Ok(())
        };
        let errors = self.cases().filter_map(|stored| check(stored).err());
        errors.map(|error| format!("in {}: {error:#}", self.place.folder)).collect()
    }

    /// A sentence for each of its files or folders that would stop a clone on Windows.
    pub(crate) fn names_that_windows_refuses(&self) -> Vec<String> {
        let is_refused = |path: &&Path| {
            path.file_name().is_some_and(|name| is_refused_by_windows(&name.to_string_lossy()))
        };
        let paths = self.data.paths().filter_map(|path| path.ancestors().find(is_refused));
        let mut paths = Vec::from_iter(paths);
        paths.dedup();
        let sentence = |path: &Path| {
            let path = format!("{}/{}", self.place.folder, path.display());
            format!("Windows cannot check out {path}; give it another name.")
        };
        paths.into_iter().map(sentence).collect()
    }

    /// A sentence for each thing among its records that is not one.
    pub fn strays(&self) -> Vec<String> {
        let inside = self.data.paths().filter_map(|path| path.strip_prefix(Record::FOLDER).ok());
        let mut names = Vec::from_iter(inside.filter_map(|path| path.iter().next()));
        names.dedup();
        let mut strays = Vec::new();
        for name in names {
            if !self.data.has(Path::new(Record::FOLDER).join(name).join(Record::INFO)) {
                let folder = self.place.record_folder(&name.to_string_lossy());
                strays.push(format!("{folder} is not a record: it has no {}", Record::INFO));
            }
        }
        strays
    }

    /// The record's own tags and the problem's, each once.
    pub fn tags_of(&self, record: &Record) -> Vec<String> {
        let all = record.info.tags.iter().chain(&self.about.tags);
        let mut tags: Vec<_> = all.map(|tag| folded(tag)).collect();
        tags.sort();
        tags.dedup();
        tags
    }

    /// The limits that a record was judged under, as they are on this machine.
    pub fn limits_of(&self, record: &Record) -> StatedLimits {
        let mut limits = record.info.limits.clone().unwrap_or_else(|| self.about.limits.clone());
        limits.time_factor = self.time_factor;
        limits
    }
}
