//! The parts of a hearing that only C and C++ get.

use anyhow::Result;
use studylog_problem::internal::Case;
use studylog_problem::Verdict;

use super::Hearing;
use crate::build::{Built, UNOPTIMISED};
use crate::resemble::is_comparable;
use crate::sanitize;

impl Hearing<'_> {
    pub fn find_undefined_behaviour(&mut self, checked: &Built) -> Result<()> {
        let Ok(checked) = checked else {
            self.note("Undefined behaviour was not checked: the build with sanitizers failed.");
            return Ok(());
        };
        let cases = self.by_promise();
        let total = cases.len();
        let (findings, tried) =
            sanitize::findings(self.pool, checked, &cases, self.solved_problem())?;
        self.report.findings = findings;
        if tried < total && self.failure.is_none() {
            self.note(format!(
                "There was time to check {tried} of {total} cases for undefined behaviour."
            ));
        }
        Ok(())
    }

    /// There may not be time for all cases: the failure, the hungriest, then the quickest.
    fn by_promise(&self) -> Vec<&Case> {
        let mut passed: Vec<_> = self.cases.iter().zip(&self.runs).collect();
        passed.retain(|(_, ran)| ran.verdict == Verdict::Accepted);
        passed.sort_by_key(|(case, ran)| (ran.cpu.as_millis() / 20, case.input.len()));
        if let Some(hungriest) = (0..passed.len()).max_by_key(|&at| passed[at].1.peak_bytes) {
            passed[..=hungriest].rotate_right(1);
        }
        // A program that has hit a limit once is not given cases that it has not seen.
        let mut unseen = Vec::new();
        if self.failure.as_ref().is_some_and(|it| is_comparable(it.ran.verdict)) {
            unseen.extend(&self.cases[self.runs.len()..]);
            unseen.sort_by_key(|case| case.input.len());
        }
        let failed = self.failure.iter().map(|it| &it.case);
        failed.chain(passed.into_iter().map(|(case, _)| case)).chain(unseen).collect()
    }

    pub fn compare_optimisations(&mut self) -> Result<()> {
        if self.failure.as_ref().is_some_and(|it| !is_comparable(it.ran.verdict)) {
            return Ok(());
        }
        let failed = self.failure.iter().map(|it| ("the failing input".to_owned(), &it.case.input));
        let findings = self.report.findings.iter();
        let found = findings.map(|it| (format!("the input for line {}", it.line), &it.input));
        let inputs: Vec<_> = failed.chain(found).collect();
        if inputs.is_empty() {
            return Ok(());
        }
        self.pool.stage("Building", 1);
        let runner = &mut self.pool.alone();
        let built = self.task.source.build(self.pool, runner, UNOPTIMISED, self.task.limits)?;
        let Ok(unoptimised) = built else { return Ok(()) };
        for (name, input) in inputs {
            let slow = unoptimised.run(runner, None, input)?;
            let quick = self.program.run(runner, None, input)?;
            if slow.verdict != Verdict::TimeLimit && !slow.is_like(quick.verdict, &quick.stdout) {
                let (slow, quick) = (slow.summary(), quick.summary());
                self.note(format!(
                    "-O0 and -O2 disagree on {name}, which points to undefined behaviour: \
                     at -O0 it {slow}, at -O2 it {quick}."
                ));
                break;
            }
        }
        Ok(())
    }
}
