//! From the judge's report to what a record keeps of it.

use anyhow::Result;
use studylog_base::{Language, Verdict};
use studylog_judge::{trace, Counterexample, Finding, Report};
use studylog_notebook::edits::Judged;
use studylog_notebook::{FailedRun, KeptDifference, LoggedProblem, RecordedFinding};
use studylog_plan::{identity_of_helper, Plan};
use studylog_runner::{BuildMode, Pool, Source};
use studylog_system::signals::ensure_not_interrupted;

use crate::output::tell_notes;

/// In bytes. The steps on a longer witness would be little more than its reading.
const LONGEST_TRACED_INPUT: usize = 2000;

pub fn judged(
    report: Report,
    language: Language,
    plan: &Plan,
    logged: Option<&LoggedProblem>,
) -> Judged {
    // A stale program's cases and answers are not the problem's present ones, so a pass is void.
    let is_stale = logged.is_some_and(|logged| logged.is_stale);
    let verdict = match report.verdict {
        Verdict::Unchecked => None,
        Verdict::Accepted if is_stale => None,
        verdict => Some(verdict),
    };
    let finding =
        |Finding { kind, line, message, input }| (RecordedFinding { kind, line, message }, input);
    let witness = |failure: Counterexample| {
        let run = failed_run(report.verdict, &failure);
        (failure.case, run)
    };
    Judged {
        verdict,
        language,
        limits: plan.task.limits.clone(),
        is_proof: report.is_proof(),
        answered_by: report.counterexample.as_ref().and_then(|it| answerer(it, plan, logged)),
        compiler_output: report.compiler_output,
        witness: report.counterexample.map(witness),
        trace: None,
        findings: report.findings.into_iter().map(finding).collect(),
        stored_cases: logged.map(LoggedProblem::case_checksums).unwrap_or_default(),
        aids: plan.aid_checksums(),
    }
}

/// Adds the program's steps on its witness, unless there are none that a learner could follow.
pub fn add_trace(judged: &mut Judged, plan: &Plan, source: &Source) -> Result<()> {
    let Some((case, _)) = &judged.witness else { return Ok(()) };
    if !BuildMode::Traced.is_offered_for(source.language) || case.input.len() > LONGEST_TRACED_INPUT
    {
        return Ok(());
    }
    // A record is worth keeping without its steps.
    match trace(&Pool::start()?, &plan.task, source, &case.input) {
        Ok((trace, _)) => judged.trace = Some(trace).filter(|trace| !trace.steps.is_empty()),
        Err(error) => {
            ensure_not_interrupted()?;
            tell_notes([format!("the program's steps were not kept: {error:#}")]);
        }
    }
    Ok(())
}

pub fn failed_run(verdict: Verdict, failure: &Counterexample) -> FailedRun {
    FailedRun {
        verdict,
        actual: failure.actual.clone(),
        ending: failure.ending.clone(),
        error_text: failure.stderr.clone(),
        difference: failure.difference.as_ref().map(KeptDifference::from),
    }
}

/// The identity of the program that gave the right answer, unless that is built in or is no program.
fn answerer(
    failure: &Counterexample,
    plan: &Plan,
    logged: Option<&LoggedProblem>,
) -> Option<String> {
    let case = &failure.case;
    case.expected.as_ref()?;
    if let Some(position) = case.answered_by {
        let helper = &plan.task.references[position].helper;
        return helper.source.is_some().then(|| identity_of_helper(helper));
    }
    // An answer that comes with another record's witness is as good as the program that gave that.
    let logged = logged?;
    let owner = logged.cases().find(|stored| stored.name == case.name)?.owner.as_ref()?;
    logged.record(owner)?.info.answered_by.clone()
}
