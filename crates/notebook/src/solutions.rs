//! Runs recorded solutions on the stored cases that they have not met, so that the log never
//! vouches for a program that one of its own cases breaks.

use anyhow::{bail, Context, Result};
use studylog_base::Verdict;
use studylog_judge::{judge, Task, TestCase};
use studylog_problem::internal::Record;
use studylog_providers::{Given, RecordedSolution, Setup};

use crate::checks::{Check, Refutation};
use crate::logged::LoggedProblem;
use crate::status::{is_accepted_by_site, is_believed, Status};

impl LoggedProblem {
    /// Checks every record that is not known to fail. Returns sentences on what has changed.
    pub(crate) fn check_all(&mut self, given: &Given) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        for record in self.problem.records.clone() {
            // What can never be run here is not worth a note each time.
            if self.source_of(&record).is_ok() {
                notes.extend(self.check(&record.name, given)?);
            }
        }
        Ok(notes)
    }

    /// Checks solutions, from the newest on, until one passes.
    pub fn settle_default(&mut self, given: &Given) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        for name in Vec::from_iter(self.solutions().iter().map(|record| record.name.clone())) {
            notes.extend(self.check(&name, given)?);
            let status = self.record(&name).map(|record| self.status(record));
            if matches!(status, Some(Status::Solution { is_checked: true })) {
                break;
            }
        }
        Ok(notes)
    }

    /// The default solution, or the next that can be run, for the judge to take answers from.
    pub fn recorded_reference(&self) -> Option<RecordedSolution> {
        let mut checked = self.solutions();
        checked.retain(|record| self.untried_cases(record).is_empty());
        checked.into_iter().find_map(|record| {
            let source = self.source_of(record).ok()?;
            let is_believed = is_believed(&record.info);
            Some(RecordedSolution { name: record.name.clone(), source, is_believed })
        })
    }

    /// Returns a sentence if the record is now refuted, or could not be run.
    pub fn check(&mut self, name: &str, given: &Given) -> Result<Option<String>> {
        loop {
            let record = self.record(name).context("no such record")?;
            if self.status(record).failure().is_some() || self.untried_cases(record).is_empty() {
                return Ok(None);
            }
            let check = match self.replay(record, given) {
                Ok(check) => check,
                Err(error) => {
                    studylog_signals::ensure_not_interrupted()?;
                    let id = &self.id;
                    return Ok(Some(format!(
                        "`{name}` of {id} was not run on the stored cases: {error:#}"
                    )));
                }
            };
            self.checks.insert(name.to_owned(), check);
            if let Some(Status::Refuted { refutation, case }) =
                self.record(name).map(|it| self.status(it))
            {
                return Ok(Some(format!(
                    "`{name}` of {} is refuted: it gets {} on the case `{}`.",
                    self.id, refutation.verdict, case.name
                )));
            }
        }
    }

    /// Runs the record on its untried cases, up to the first that it fails.
    fn replay(&self, record: &Record, given: &Given) -> Result<Check> {
        let untried = self.untried_cases(record);
        // Two stored cases may have one name.
        let numbered = |(number, (_, case)): (usize, &&(u64, TestCase))| TestCase {
            name: format!("{} (#{number})", case.name),
            ..case.clone()
        };
        let cases: Vec<_> = untried.iter().enumerate().map(numbered).collect();

        let limits = self.limits_of(record);
        let mut setup = Setup::new(&self.id, given, Some(self.for_the_judge()?), &limits)?;
        let report = judge(&Task {
            source: &self.source_of(record)?,
            limits,
            providers: setup.providers_for(&cases),
            stress: None,
            known_mistakes: Vec::new(),
            wants_diagnosis: false,
        })?;
        if report.verdict == Some(Verdict::CompileError) {
            bail!("it does not compile here");
        }

        let mut check = self.check_of(record).cloned().unwrap_or_default();
        check.conditions = self.conditions(record);
        check.refutation = None;
        let Some((failure, verdict)) = report.counterexample.zip(report.verdict) else {
            check.survived.extend(untried.iter().map(|(sum, _)| sum));
            return Ok(check);
        };
        let index = cases.iter().position(|case| case.name == failure.case);
        let &(case, _) = untried[index.context("it failed on an unknown case")?];
        // The site may have run it on a faster machine, or as PyPy.
        let is_over_a_limit = matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        if is_over_a_limit && is_accepted_by_site(&record.info) {
            check.survived.insert(case);
        } else {
            let (actual, ending, error_text) = (failure.actual, failure.ending, failure.stderr);
            check.refutation = Some(Refutation { case, verdict, actual, ending, error_text });
        }
        Ok(check)
    }
}
