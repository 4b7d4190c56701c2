//! What testing has shown so far. Each case is in exactly one place: passed, failed or untried.

use std::collections::BTreeSet;
use std::time::Duration;

use studylog_base::{Case, Verdict};

use crate::listed::ListedCase;
use crate::remark::Remark;
use crate::report::Caveat;
use crate::task::Task;
use crate::trial::Trial;

/// An input is large beside another if it has so many times the bytes.
const MUCH_LONGER: usize = 4;
/// An input of fewer bytes is not large, whatever the others are.
const LARGE_INPUT: usize = 1000;

#[derive(Default)]
pub struct Results {
    /// A stress test keeps only some of its rounds here.
    pub passed: Vec<(ListedCase, Trial)>,
    pub failure: Option<Failure>,
    /// The cases that come after the failure.
    pub untried: Vec<ListedCase>,
    pub totals: Totals,
}

pub struct Failure {
    pub case: Case,
    pub trial: Trial,
    /// For a TLE: how the program did when it was given more time.
    pub with_more_time: Option<Trial>,
}

/// These count every case up to the first that failed.
#[derive(Default)]
pub struct Totals {
    pub cases_run: usize,
    /// The cases whose answer was found right or wrong.
    pub cases_compared: usize,
    /// The names of the cases on which the program may have been right, and may not.
    pub undecided: Vec<String>,
    /// The optional cases that there was no time for.
    pub cases_left_out: usize,
    pub known_cases: usize,
    pub stress_rounds: usize,
    /// Whether a stress test ran out of time, or tried only a few different inputs.
    pub is_stress_short: bool,
    pub answerers: BTreeSet<usize>,
    pub most_cpu: Duration,
    pub most_bytes: u64,
    /// Whether the system has not reported the CPU time of a run.
    pub is_untimed: bool,
    pub has_read_input: bool,
    /// Whether a run has been stopped for its time, if only to be repeated alone.
    pub has_taken_long: bool,
    /// The first remark on an undecided case, or else on one that passed.
    pub remark: Option<Remark>,
    /// Whether a compared answer was more than a reference's silence.
    has_real_answer: bool,
    longest_run: usize,
    longest_compared: usize,
}

impl Totals {
    pub fn add(&mut self, listed: &ListedCase, trial: &Trial) {
        self.cases_run += 1;
        self.longest_run = self.longest_run.max(listed.size);
        if matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
            self.cases_compared += 1;
            self.longest_compared = self.longest_compared.max(listed.size);
            self.has_real_answer |= trial.answered_by.is_none() || !trial.output.is_empty();
        }
        let is_first_undecided = trial.is_undecided() && self.undecided.is_empty();
        if is_first_undecided || (trial.has_passed() && self.remark.is_none()) {
            self.remark = trial.remark.clone();
        }
        if trial.is_undecided() {
            self.undecided.push(listed.name.clone());
        }
        self.answerers.extend(trial.answered_by);
        if trial.is_warm {
            return;
        }
        self.most_cpu = self.most_cpu.max(trial.usage.cpu);
        self.most_bytes = self.most_bytes.max(trial.usage.peak_bytes);
        self.is_untimed |= trial.usage.is_untimed;
        self.has_read_input |= trial.files.has_read_input;
    }

    /// The verdict if no case has failed.
    pub fn verdict_on_passing(&self) -> Verdict {
        if self.has_real_answer && self.undecided.is_empty() {
            Verdict::Accepted
        } else {
            Verdict::Unchecked
        }
    }

    pub fn caveat(&self, task: &Task) -> Option<Caveat> {
        let is_untrusted = |&position: &usize| !task.references[position].origin.is_trusted();
        let large = LARGE_INPUT.max(MUCH_LONGER * self.longest_compared);
        let has_only_stress = self.cases_run == self.known_cases + self.stress_rounds;
        let has_only_fixed = task.inputs.has_only_fixed_inputs() && self.stress_rounds == 0;
        if self.cases_compared <= self.known_cases || has_only_fixed {
            Some(Caveat::KnownCasesAlone)
        } else if self.answerers.iter().any(is_untrusted) {
            Some(Caveat::UnprovedReference)
        } else if self.longest_run >= large {
            Some(Caveat::NoLargeCase)
        } else if self.cases_left_out > 0 || self.is_stress_short {
            Some(Caveat::CutShort)
        } else if self.cases_compared < self.cases_run {
            Some(Caveat::SomeCasesOnlyRun)
        } else if has_only_stress && self.longest_run < LARGE_INPUT {
            Some(Caveat::ShortStressInputs(self.longest_run))
        } else {
            None
        }
    }

    /// What a pass does not show.
    pub fn remarks_on_passing(&self, task: &Task) -> Vec<Remark> {
        let has_reference = !task.references.is_empty();
        let mut remarks = Vec::new();
        let unanswered = self.cases_run - self.cases_compared - self.undecided.len();
        if unanswered > 0 && !has_reference {
            remarks.push(Remark::NoReference);
        } else if unanswered > 0 && task.references_in_trouble().count() < task.references.len() {
            remarks.push(Remark::Unanswered(unanswered));
        }
        if let Some(first_case) = self.undecided.first().cloned() {
            remarks.push(Remark::Undecided { count: self.undecided.len(), first_case });
        }
        if self.cases_compared > 0 && !self.has_real_answer {
            remarks.push(Remark::NothingPrinted);
        }
        if self.is_untimed {
            remarks.push(Remark::Untimed);
        }
        if self.cases_left_out > 0 {
            remarks.push(Remark::CasesLeftOut { count: self.cases_left_out, has_reference });
        }
        remarks
    }
}
