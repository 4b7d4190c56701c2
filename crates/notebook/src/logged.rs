//! A problem as a log has it: its data, where that is, and how its records stand.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use studylog_base::{StatedLimits, Verdict};
use studylog_judge::{KnownMistake, MistakenCode, TestCase};
use studylog_problem::internal::{Folder, Problem, Record};
use studylog_providers::{Given, Logged, ProblemId};
use studylog_runner::Source;

use crate::change::checksum;
use crate::checks::{checksum_of, Check, Checks};
use crate::kept::Kept;
use crate::names::folded;
use crate::place::Place;
use crate::settings::Settings;
use crate::status::{site_verdict, Status};

pub struct LoggedProblem {
    pub id: ProblemId,
    pub problem: Problem,
    /// Where it is in the log, or would be.
    pub place: Place,
    /// Whether the problem's Rust code has changed since this program was built.
    pub is_stale: bool,
    pub(crate) data: Folder,
    /// The folder of `data`, in which the kept programs are built.
    pub(crate) folder: PathBuf,
    /// The stored cases, and then the witnesses whose answer is not known. Each has its checksum.
    pub(crate) cases: Vec<(u64, TestCase)>,
    pub(crate) checks: Checks,
    pub(crate) settings: Settings,
}

impl LoggedProblem {
    pub(crate) fn cases_of(problem: &Problem) -> Vec<(u64, TestCase)> {
        let mut cases = Vec::from_iter(problem.usable_cases().iter().cloned().map(TestCase::from));
        for record in problem.records.iter().filter(|record| record.expected.is_none()) {
            let Some(input) = record.witness.clone() else { continue };
            let name = record.case_name();
            cases.push(TestCase { name, input, expected: None, is_answer_given: false });
        }
        cases.into_iter().map(|case| (checksum_of(&case), case)).collect()
    }

    /// Such as "1697 Hide and seek (숨바꼭질)".
    pub fn heading(&self) -> String {
        format!("{} {}", self.id, self.problem.about.full_title()).trim_end().to_owned()
    }

    /// The names of its solutions, attempts and records.
    pub fn names(&self) -> Vec<&str> {
        let code = &self.problem.code;
        let solutions = code.solutions().into_iter().map(|it| it.name);
        let attempts = code.attempts().into_iter().map(|it| it.name);
        let records = self.problem.records.iter().map(|it| it.name.as_str());
        let in_rust: Vec<&str> = solutions.chain(attempts).collect();
        in_rust.into_iter().chain(records).collect()
    }

    pub fn record(&self, name: &str) -> Option<&Record> {
        self.problem.records.iter().find(|record| record.name == name)
    }

    /// A sentence for each of its files that is broken.
    pub fn troubles(&self) -> Vec<String> {
        let errors = [self.problem.stored().err(), self.kept().err()].into_iter().flatten();
        self.problem.troubles.iter().cloned().chain(errors.map(|it| format!("{it:#}"))).collect()
    }

    /// A sentence for each thing among its records that is not one.
    pub fn strays(&self) -> Vec<String> {
        let inside = self.data.paths().filter_map(|path| path.strip_prefix(Record::FOLDER).ok());
        let mut names = Vec::from_iter(inside.filter_map(|path| path.iter().next()));
        names.dedup();
        names
            .retain(|name| !self.data.has(Path::new(Record::FOLDER).join(name).join(Record::INFO)));
        let sentence = |name: &&OsStr| {
            let folder = self.place.record_folder(&name.to_string_lossy());
            format!("{folder} is not a record: it has no {}", Record::INFO)
        };
        names.iter().map(sentence).collect()
    }

    /// The record's own and the problem's, each once.
    pub fn tags_of(&self, record: &Record) -> Vec<String> {
        let all = record.info.tags.iter().chain(&self.problem.about.tags);
        let mut tags: Vec<_> = all.map(|tag| folded(tag)).collect();
        tags.sort();
        tags.dedup();
        tags
    }

    pub fn status(&self, record: &Record) -> Status<'_> {
        let ours = record.info.verdict;
        let theirs = site_verdict(&record.info);
        for (verdict, is_ours) in [(ours, true), (theirs, false)] {
            if let Some(verdict) = verdict.filter(|&verdict| verdict != Verdict::Accepted) {
                return Status::Failed { verdict, is_ours };
            }
        }
        let check = self.check_of(record);
        if let Some(refutation) = check.and_then(|check| check.refutation.as_ref()) {
            if let Some((_, case)) = self.cases.iter().find(|(sum, _)| *sum == refutation.case) {
                return Status::Refuted { refutation, case };
            }
        }
        match ours.or(theirs) {
            Some(_) => Status::Solution { is_checked: self.untried_cases(record).is_empty() },
            None => Status::Unchecked,
        }
    }

    /// The records that nothing has refuted, the newest first.
    pub fn solutions(&self) -> Vec<&Record> {
        let mut solutions = Vec::from_iter(&self.problem.records);
        solutions.retain(|record| self.status(record).is_solution());
        solutions.sort_by_key(|record| Reverse(record.info.date));
        solutions
    }

    /// The newest that passes every stored case, or else one that could not be run on them all.
    pub fn default_solution(&self) -> Option<&Record> {
        self.solutions().into_iter().min_by_key(|record| !self.untried_cases(record).is_empty())
    }

    pub(crate) fn has_case(&self, checksum: u64) -> bool {
        self.cases.iter().any(|&(sum, _)| sum == checksum)
    }

    pub(crate) fn untried_cases(&self, record: &Record) -> Vec<&(u64, TestCase)> {
        let check = self.check_of(record);
        let is_tried = |sum: &u64| check.is_some_and(|check| check.survived.contains(sum));
        self.cases.iter().filter(|(sum, _)| !is_tried(sum)).collect()
    }

    pub(crate) fn check_of(&self, record: &Record) -> Option<&Check> {
        self.checks.get(&record.name).filter(|check| check.conditions == self.conditions(record))
    }

    /// The checksum of all that a run of the record depends on, apart from its input.
    pub(crate) fn conditions(&self, record: &Record) -> u64 {
        let kept = self.kept().unwrap_or_default();
        let checker = kept.checker.and_then(|path| self.data.bytes(path).ok());
        let limits = record.language().ok().map(|it| (it, self.limits_of(record).allowance(it)));
        let figures = serde_json::to_vec(&(limits, kept.tolerance, kept.ignore_case));
        checksum(&[&record.source, checker.unwrap_or_default(), &figures.unwrap_or_default()])
    }

    pub(crate) fn kept(&self) -> Result<Kept> {
        Kept::read(&self.data).with_context(|| format!("in {}", self.place.folder))
    }

    /// What was typed, with what the problem keeps for all that was not.
    pub fn given(&self, typed: &Given) -> Result<Given> {
        let mut kept = self.kept()?;
        // A kept reference is a second opinion in a stress test, and never replaces the Rust solution.
        let has_generator = typed.generator.is_some() || kept.generator.is_some();
        if self.problem.reference().is_some() && !has_generator {
            kept.reference = None;
        }
        Ok(kept.under(&self.settings.with_collection(&self.id, typed), &self.folder))
    }

    /// The problem as the judge asks for it, still without its solutions and its Rust code.
    pub fn for_the_judge(&self) -> Result<Logged<'_>> {
        self.problem.stored()?;
        let path = format!("{}/{}", self.place.folder, Problem::DESCRIPTION);
        Ok(Logged {
            in_rust: None,
            solution: None,
            recorded: None,
            has_own_cases: self.place.package.is_some() || !self.problem.package.is_empty(),
            description: self.problem.description.as_deref().map(|text| (path, text)),
            stored: self.cases.iter().map(|(_, case)| case.clone()).collect(),
        })
    }

    /// Those that it was judged under, on this machine.
    pub fn limits_of(&self, record: &Record) -> StatedLimits {
        let mut limits = record.info.limits.clone().unwrap_or_else(|| self.problem.about.limits());
        limits.time_factor = self.settings.time_factor;
        limits
    }

    /// A record's program, ready to build as it was judged.
    pub fn source_of(&self, record: &Record) -> Result<Source> {
        // The judge has never run such a record, so it is not one that was written to read input.
        let is_function = self.id.site == ProblemId::PROGRAMMERS && record.info.evidence.is_none();
        ensure!(!is_function || record.info.verdict.is_some(), ProblemId::NOT_JUDGED);
        let path = Path::new(&record.info.source);
        let own_folder = path.parent().filter(|folder| *folder != Path::new(""));
        Ok(Source {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            language: record.language()?,
            bytes: record.source.clone(),
            encoding: record.info.encoding,
            folder: own_folder.map(|it| self.folder.join(Record::folder_of(&record.name)).join(it)),
            headers: None,
        })
    }

    /// The records that fail on a witness, for the judge to compare a program with.
    pub fn mistakes(&self) -> Vec<KnownMistake<'_>> {
        let mut mistakes = Vec::new();
        for record in &self.problem.records {
            let Some((witness, verdict)) = record.case().zip(record.info.verdict) else { continue };
            let Ok(source) = self.source_of(record) else { continue };
            let limits = self.limits_of(record).allowance(source.language);
            let code = MistakenCode::Unbuilt { source, limits, printed: &record.actual };
            mistakes.push(KnownMistake { name: &record.name, verdict, witness, code });
        }
        mistakes
    }
}
