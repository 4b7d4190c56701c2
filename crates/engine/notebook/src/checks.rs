//! What running each record again has shown, since the day that it was recorded.
//!
//! Listing a log or making its pages must not run programs, so the outcomes are kept among the
//! generated files. Programs and cases are known by checksum: an outcome for one that has been
//! edited no longer counts.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use studylog_base::{Case, Language, Site, Verdict};

use crate::checksum::checksum;
use crate::failed_run::FailedRun;
use crate::logged::LoggedProblem;
use crate::place::Place;
use crate::record::Record;
use crate::remembered;
use crate::root::Root;
use crate::standing::{is_excused, Standing};
use crate::stored_case::StoredCase;

pub const FILE: &str = "checks.json";

/// The name of a sample that `import` brought starts with this.
pub const IMPORTED_SAMPLE: &str = "imported";

/// Each check is under its record's name.
pub type Checks = BTreeMap<String, Check>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Check {
    /// The checksum of the source, its limits, and the way that answers are compared.
    pub conditions: u64,
    /// The cases that the record has been run on, and that did not refute it.
    pub survived: BTreeSet<u64>,
    pub refutation: Option<Refutation>,
    /// The references, the description and the generator that it was last judged with.
    #[serde(default)]
    pub aids: BTreeSet<u64>,
    /// Whether the real judge accepted it, though it answers an imported sample in another way.
    #[serde(default)]
    pub has_another_answer: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Refutation {
    pub case: u64,
    #[serde(flatten)]
    pub run: FailedRun,
}

/// Where two clones have both checked a record, the one that has refuted it knows more.
pub(crate) fn read(root: &Root, place: &Place) -> Checks {
    let mut checks: Vec<(String, Check)> = remembered::read(root, &place.generated(FILE));
    checks.sort_by_key(|(_, check)| check.refutation.is_some());
    Checks::from_iter(checks)
}

impl LoggedProblem {
    /// The stored cases that a record has not been run on, as it and the problem are now.
    pub fn untried_cases(&self, record: &Record) -> impl Iterator<Item = &StoredCase> {
        let check = self.check_of(record);
        let is_tried = move |case: &StoredCase| {
            let Some(check) = check else { return false };
            case.checksum().is_some_and(|sum| check.survived.contains(&sum))
        };
        self.cases().filter(move |case| !is_tried(case))
    }

    pub fn can_run(&self, record: &Record) -> bool {
        let Ok(language) = record.language() else { return false };
        let site = self.id.site();
        // Only a description gives the name of a method on LeetCode.
        let lacks_name = site == Site::LeetCode && !self.data.has(LoggedProblem::DESCRIPTION);
        let lacks_wrapper = site.calls_functions() && language == Language::Rust;
        !lacks_name && !lacks_wrapper
    }

    /// Whether no input is known to break a record, and it has stored cases still to meet.
    pub fn needs_replay(&self, record: &Record) -> bool {
        let has_failed_here =
            matches!(self.standing(record), Standing::Failed { is_ours: true, .. });
        self.can_run(record)
            && !has_failed_here
            && self.refutation(record).is_none()
            && self.untried_cases(record).next().is_some()
    }

    /// Whether any of `aids` has come since the record was last judged.
    pub fn has_new_aids(&self, record: &Record, aids: &BTreeSet<u64>) -> bool {
        let tried = self.check_of(record).map(|check| check.aids.clone()).unwrap_or_default();
        !aids.is_subset(&tried)
    }

    /// A sample is among the real tests, so an accepted program that differs on one has a right answer too.
    pub fn is_seen_to_have_several_answers(&self) -> bool {
        let mut checks = self.records.iter().filter_map(|record| self.check_of(record));
        checks.any(|check| check.has_another_answer)
    }

    pub fn note_aids(&mut self, name: &str, aids: &BTreeSet<u64>) {
        self.amend_check(name, |check| check.aids = aids.clone());
    }

    /// Notes that the cases with these checksums do not refute a record.
    pub fn note_survived(&mut self, name: &str, cases: impl IntoIterator<Item = u64>) {
        self.amend_check(name, |check| {
            check.survived.extend(cases);
            check.refutation.take_if(|refutation| check.survived.contains(&refutation.case));
        });
    }

    /// `case` is what was read from `stored`.
    pub fn note_failure(&mut self, name: &str, stored: &StoredCase, case: &Case, run: &FailedRun) {
        let (Some(record), Some(sum)) = (self.record(name), stored.checksum()) else { return };
        let has_another_answer = run.verdict == Verdict::WrongAnswer
            && record.site_verdict() == Some(Verdict::Accepted)
            && stored.is_sample()
            && stored.name.starts_with(IMPORTED_SAMPLE);
        let is_excused = has_another_answer || is_excused(run.verdict, record.site_verdict());
        self.amend_check(name, |check| {
            check.has_another_answer |= has_another_answer;
            if is_excused {
                check.survived.insert(sum);
            } else {
                check.refutation =
                    Some(Refutation { case: sum, run: run.made_public(&case.input) });
            }
        });
    }

    fn amend_check(&mut self, name: &str, amend: impl FnOnce(&mut Check)) {
        let Some(record) = self.record(name) else { return };
        let mut check = self.check_of(record).cloned().unwrap_or_default();
        check.conditions = self.conditions(record);
        amend(&mut check);
        self.checks.insert(name.to_owned(), check);
        self.doubt_answers();
    }

    pub(crate) fn check_of(&self, record: &Record) -> Option<&Check> {
        self.checks.get(&record.name).filter(|check| check.conditions == self.conditions(record))
    }

    /// The checksum of all that a run of the record depends on, apart from its input.
    fn conditions(&self, record: &Record) -> u64 {
        let site = self.id.site();
        let allowance = |language| (language, self.limits_of(record).allowance(site, language));
        let limits = serde_json::to_vec(&record.language().ok().map(allowance)).unwrap_or_default();
        let mut comparison = self.comparison.clone();
        if !site.has_bojs_rules() {
            comparison.extend(site.name().bytes());
        }
        checksum(&[&record.source, &comparison, &limits])
    }
}
