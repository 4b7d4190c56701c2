//! Gathers what is known of each record, so that the log never vouches for one that it has refuted.
//!
//! It is worked out each time from the records, the stored cases and the checks, so it follows
//! every change to them.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use studylog_base::{Bundle, Language, Verdict};

use crate::checksum::{checksum_of_code, stored_checksum};
use crate::doubt::{is_in_doubt, Blame};
use crate::failed_run::FailedRun;
use crate::kept::Kept;
use crate::logged::LoggedProblem;
use crate::record::Record;
use crate::standing::{Facts, Standing};
use crate::stored_case::StoredCase;

impl LoggedProblem {
    pub fn standing(&self, record: &Record) -> Standing {
        // A record's own rejection says all that a twin's could.
        let mut twin = None;
        if !record.site_verdict().is_some_and(Verdict::is_failure) {
            twin = self.rejected_twin(&record.program, record.language().ok());
        }
        let proof = record.info.judged_with.as_ref();
        Standing::of(Facts {
            ours: record.info.verdict,
            theirs: record.site_verdict(),
            on_twin: twin.and_then(Record::site_verdict),
            is_twin_later: twin.is_some_and(|twin| twin.info.date > record.info.date),
            is_answer_doubted: self.is_answer_doubted(record),
            refutation: self.refutation(record).map(|(_, run)| run.verdict),
            has_untried_cases: self.untried_cases(record).next().is_some(),
            has_proof: proof.is_some_and(|proof| *proof == self.judged_with(&record.source)),
        })
    }

    /// The stored case that a record was later found to fail, and how.
    pub fn refutation(&self, record: &Record) -> Option<(&StoredCase, &FailedRun)> {
        let refutation = self.check_of(record)?.refutation.as_ref()?;
        let case = self.cases().find(|case| case.checksum() == Some(refutation.case))?;
        Some((case, &refutation.run))
    }

    /// The input that is known to break a record: one that came later, or else its own witness.
    pub fn breaking_case(&self, record: &Record) -> Option<&StoredCase> {
        self.refutation(record).map(|(case, _)| case).or(self.witness_of(record))
    }

    /// Whether a record is no solution, and the log lacks an input and an answer that show why.
    pub fn lacks_witness(&self, record: &Record) -> bool {
        match self.standing(record) {
            Standing::Solution { .. } | Standing::Refuted(_) => false,
            Standing::Failed { is_ours: true, verdict: Verdict::CompileError } => false,
            Standing::Failed { is_ours: true, .. } => {
                !self.witness_of(record).is_some_and(StoredCase::has_answer)
            }
            Standing::Failed { is_ours: false, .. } | Standing::Unchecked => true,
        }
    }

    /// Whether a program that passes every stored case cannot have the record's mistake.
    pub fn can_catch_again(&self, mistake: &Record) -> bool {
        let Some(case) = self.breaking_case(mistake) else {
            return mistake.info.verdict == Some(Verdict::CompileError);
        };
        let verdict = self.refutation(mistake).map(|(_, run)| run.verdict).or(mistake.info.verdict);
        case.has_answer() || verdict != Some(Verdict::WrongAnswer)
    }

    /// The newest record of this very program that the real judge did not accept. A comment makes
    /// no other program.
    pub fn rejected_twin(&self, program: &Bundle, language: Option<Language>) -> Option<&Record> {
        let is_rejected = |it: &&Record| it.site_verdict().is_some_and(Verdict::is_failure);
        let code = LazyCell::new(|| checksum_of_code(program, language));
        let is_twin =
            |it: &&Record| it.language().ok() == language && it.checksum_of_code() == *code;
        self.records.iter().filter(is_rejected).rfind(is_twin)
    }

    fn is_answer_doubted(&self, record: &Record) -> bool {
        self.witness_of(record).is_some_and(|witness| witness.is_answer_doubted)
    }

    /// Whether the record got WA for differing from an answer that is now in doubt.
    pub fn is_verdict_in_doubt(&self, record: &Record) -> bool {
        record.info.verdict == Some(Verdict::WrongAnswer) && self.is_answer_doubted(record)
    }

    /// The records whose witness must be answered afresh, if the learner names this reference.
    pub fn outdated_by(&self, reference: &str) -> Vec<&Record> {
        let is_outdated = |record: &&Record| {
            record.info.answered_by.as_ref().is_some_and(|answerer| answerer != reference)
        };
        self.records.iter().filter(is_outdated).collect()
    }

    /// The few words that must stand beside a record's verdict, if any must.
    pub fn caveat(&self, record: &Record) -> Option<String> {
        let is_accepted_by_site = record.site_verdict() == Some(Verdict::Accepted);
        let words = match self.standing(record) {
            Standing::Refuted(_) => {
                let (case, _) = self.refutation(record)?;
                return Some(format!("refuted by the case {}", case.name));
            }
            Standing::Failed { is_ours: false, .. } => "by the real judge",
            Standing::Solution { is_checked: false, .. } => "not run on every stored case",
            Standing::Solution { .. } if is_accepted_by_site => "by the real judge",
            Standing::Solution { is_trusted: false, .. } => "not proved",
            Standing::Unchecked if self.is_verdict_in_doubt(record) => {
                "its WA rested on an answer that is in doubt"
            }
            _ => return None,
        };
        Some(words.to_owned())
    }

    /// The records that nothing has refuted, the newest first.
    pub fn solutions(&self) -> Vec<&Record> {
        let mut solutions = Vec::from_iter(&self.records);
        solutions.retain(|record| self.standing(record).is_solution());
        solutions.sort_by_key(|record| Reverse(record.info.date));
        solutions
    }

    /// The newest that passes every stored case, or else one that could not be run on them all.
    pub fn default_solution(&self) -> Option<&Record> {
        let solutions = self.solutions();
        let checked = solutions.iter().find(|record| self.untried_cases(record).next().is_none());
        checked.or(solutions.first()).copied()
    }

    /// A pass says nothing of a wider description, a tighter tolerance or another reference.
    pub(crate) fn judged_with(&self, source: &[u8]) -> String {
        let reference = self.kept().ok().and_then(|kept| self.data.bytes(kept.reference?).ok());
        let description = self.data.bytes(LoggedProblem::DESCRIPTION).unwrap_or_default();
        stored_checksum(&[source, &description, &reference.unwrap_or_default(), &self.comparison])
    }

    /// Whether two answers that differ as text cannot both be right.
    pub fn has_one_answer(&self) -> bool {
        // A function's results are compared by value, and perhaps in any order.
        if self.function().is_some() {
            return false;
        }
        if let Some(entry) = studylog_shelf::entry_for(&self.id) {
            let is_loose = entry.facts().is_ok_and(|it| it.tolerance.is_some() || it.ignore_case);
            if is_loose || entry.has_several_answers() {
                return false;
            }
        }
        self.comparison == Kept::default().comparison(&self.data)
    }

    /// Call this after any change to the checks. A witness loses an answer that has come into doubt.
    pub(crate) fn doubt_answers(&mut self) {
        self.cases.iter_mut().for_each(|case| case.is_answer_doubted = false);
        let blames = self.blames();
        let mut doubted = Vec::new();
        for record in &self.records {
            let answerer = record.info.answered_by.as_ref();
            if answerer.is_some_and(|it| is_in_doubt(it, &blames)) || self.is_overruled(record) {
                doubted.push(Some(record.name.clone()));
            }
        }
        let in_dispute = Vec::from_iter(self.cases_in_dispute().iter().map(|it| it.path.clone()));
        for case in &mut self.cases {
            case.is_answer_doubted =
                doubted.contains(&case.owner) || in_dispute.contains(&case.path);
        }
    }

    /// The given cases that have one input and different answers, as a merge can leave them.
    pub(crate) fn cases_in_dispute(&self) -> Vec<&StoredCase> {
        let given = Vec::from_iter(self.cases().filter(|case| case.owner.is_none()));
        // With no record there is nothing to blame in a listing, and no digest is remembered.
        let is_worth_reading = given.len() > 1 && (!self.is_a_glance || !self.records.is_empty());
        if !is_worth_reading || !self.has_one_answer() {
            return Vec::new();
        }
        let mut by_input = HashMap::<u64, Vec<&StoredCase>>::new();
        for case in given {
            if let Some(digest) = case.digest() {
                by_input.entry(digest.input_words).or_default().push(case);
            }
        }
        let has_two_answers = |cases: &Vec<&StoredCase>| {
            cases[0].digest().is_some_and(|first| cases.iter().any(|it| it.contradicts(&first)))
        };
        let mut cases = Vec::from_iter(by_input.into_values().filter(has_two_answers).flatten());
        cases.sort_by_key(|case| &case.path);
        cases
    }

    /// Every WA on file. A program that is too slow, or that crashes, still gives right answers.
    fn blames(&self) -> Vec<Blame> {
        let mut blames = Vec::new();
        for record in &self.records {
            // For each of its WAs: the record whose witness it failed, if there is one.
            let mut witnesses: Vec<Option<&Record>> = Vec::new();
            if record.site_verdict() == Some(Verdict::WrongAnswer) {
                witnesses.push(None);
            }
            if record.info.verdict == Some(Verdict::WrongAnswer) {
                witnesses.push(Some(record));
            }
            if let Some((case, FailedRun { verdict: Verdict::WrongAnswer, .. })) =
                self.refutation(record)
            {
                witnesses.push(case.owner.as_ref().and_then(|owner| self.record(owner)));
            }
            for owner in witnesses {
                if !owner.is_some_and(|owner| self.is_overruled(owner)) {
                    let answerer = owner.and_then(|owner| owner.info.answered_by.clone());
                    blames.push(Blame { program: record.identity.clone(), answerer });
                }
            }
        }
        blames
    }

    /// Whether the learner has given another reference, or a case with another answer to the witness.
    fn is_overruled(&self, record: &Record) -> bool {
        if record.info.is_answer_outdated {
            return true;
        }
        // Where several answers are right, a reference's may well differ from a sample's.
        if record.info.answered_by.is_some() && !self.has_one_answer() {
            return false;
        }
        let Some(witness) = self.witness_of(record).filter(|it| it.has_answer()) else {
            return false;
        };
        let mut given = self.cases().filter(|case| case.owner.is_none());
        given.any(|case| witness.digest().is_some_and(|digest| case.contradicts(&digest)))
    }
}
