//! Judges a fresh solution of a problem, on the witnesses of its old mistakes first.

use std::path::Path;

use anyhow::{bail, Result};
use studylog_base::Verdict;
use studylog_notebook::checksum::identity_of;
use studylog_notebook::dates;
use studylog_notebook::edits::new_record::{self, NewRecord};
use studylog_notebook::edits::{keep_aids, new_review, AboutChanges, Judged};
use studylog_notebook::escape::terminal;
use studylog_notebook::review::Review;
use studylog_notebook::site_verdict::verdict_in;
use studylog_notebook::{Log, LoggedProblem, Record, StoredCase};
use studylog_plan::{Options, Plan};

use super::due::{lines, schedule};
use crate::commands::record::what_was_kept;
use crate::options::JudgeOptions;
use crate::output::{tell_notes, Reply};
use crate::submission::Submission;
use crate::{problems, recent};

pub fn judge_afresh(
    log: &Log,
    logged: LoggedProblem,
    path: &Path,
    site_verdict: Option<String>,
    options: &JudgeOptions,
) -> Result<Reply> {
    let submission = Submission::read(path, options, &log.settings, site_verdict.as_deref())?;
    let theirs = site_verdict.as_deref().map(verdict_in).transpose()?;
    let twin = logged.rejected_twin(&submission.files, submission.language());
    if let (Some(Record { name, .. }), false) = (twin, theirs == Some(Verdict::Accepted)) {
        bail!("this is the very program that the real judge rejected, `{name}`; write it afresh");
    }
    let typed = Options { starts_with_witnesses: true, ..options.typed(&log.settings) };
    let (logged, judged, mut text) = judge_on_every_witness(log, logged, &submission, &typed)?;
    text += "\n";
    text.extend(judged.as_ref().and_then(|judged| old_mistake_in(&logged, judged)));

    let ours = judged.as_ref().and_then(|judged| judged.verdict);
    let has_failed = ours.into_iter().chain(theirs).any(Verdict::is_failure);
    // To pass only what the rejected program passed too shows nothing.
    let mistakes = schedule(&logged)?;
    let mut left_out = Vec::new();
    if !has_failed && theirs.is_none() {
        left_out.extend(mistakes.iter().map(|&(_, record)| record));
        left_out.retain(|mistake| !logged.can_catch_again(mistake));
    }
    if ours.is_none() && theirs.is_none() {
        text += "The review does not count without a verdict. --verdict gives the real judge's.\n";
        return Ok(text.into());
    }
    for Record { name, .. } in &left_out {
        text += &format!(
            "The review does not count for `{name}`, since no case here breaks that program either. \
             --verdict gives the real judge's word.\n"
        );
    }
    if !left_out.is_empty() && left_out.len() == mistakes.len() {
        return Ok(text.into());
    }

    let leaves_out = Vec::from_iter(left_out.iter().map(|record| record.identity.clone()));
    let review =
        Review { date: dates::now()?, passed: !has_failed, leaves_out, format: Default::default() };
    tell_notes(new_review::save(log, &logged.id, &review)?);
    if has_failed {
        text += "The review is failed; `record` keeps the program.\n";
    } else if left_out.is_empty() {
        text += "The review is passed.\n";
        let kept = keep_solution(log, &logged, &submission, site_verdict, judged.as_ref(), &typed)?;
        text += &terminal(&kept);
    } else {
        text += "It is passed for the other mistakes.\n";
    }
    let logged = problems::open(log, &logged.id.to_string(), typed.encoding)?;
    text += &terminal(&format!("\n{}", lines(&logged, &schedule(&logged)?)));
    Ok(Reply::from(text).failing_if(ours.is_some_and(Verdict::is_failure)))
}

/// The problem keeps the typed options. With those an old mistake may get its witness at last, and
/// then the program must pass that too. Returns the problem as it is then.
fn judge_on_every_witness(
    log: &Log,
    logged: LoggedProblem,
    submission: &Submission,
    typed: &Options,
) -> Result<(LoggedProblem, Option<Judged>, String)> {
    let id = &logged.id;
    let run = recent::Run::begin(typed)?;
    let mut plan = problems::plan(log, id, typed, Some(&logged))?;
    let (Some(mut judged), mut text) = submission.judge(&plan, Some(&logged), Vec::new())? else {
        return Ok((logged, None, String::new()));
    };
    tell_notes(keep_aids::save(log, id, plan.aids()?, typed.encoding)?);
    let (now, notes) = problems::replayed(log, id, typed)?;
    tell_notes(notes);

    let is_new =
        |case: &StoredCase| !case.checksum().is_some_and(|it| judged.stored_cases.contains(&it));
    let has_new_witness = now.cases().any(|case| case.owner.is_some() && is_new(case));
    if has_new_witness && !judged.has_failed() {
        plan = Plan::resolve(id, typed, &log.settings, Some(&now))?;
        if let (Some(again), report) = submission.judge(&plan, Some(&now), Vec::new())? {
            (judged, text) = (again, report);
        }
    }
    run.keep_outcome(&plan, &submission.files, &judged);
    Ok((now, Some(judged), text))
}

fn old_mistake_in(logged: &LoggedProblem, judged: &Judged) -> Option<String> {
    let (failed, _) = judged.witness.as_ref()?;
    let name = logged.cases().find(|case| case.name == failed.name)?.owner.as_ref()?;
    Some(format!("The witness of your old mistake `{name}` breaks this program too.\n"))
}

/// Returns sentences on where it is. One that the log has already is not kept twice.
fn keep_solution(
    log: &Log,
    logged: &LoggedProblem,
    submission: &Submission,
    site_verdict: Option<String>,
    judged: Option<&Judged>,
    typed: &Options,
) -> Result<String> {
    let identity = identity_of(&submission.files);
    let is_same = |record: &&Record| {
        record.identity == identity && (site_verdict.is_none() || record.site_verdict().is_some())
    };
    if let Some(same) = logged.solutions().into_iter().find(is_same) {
        return Ok(format!("The log has this solution already, as `{}`.\n", same.name));
    }
    let new = NewRecord {
        name: None,
        bundle: &submission.files,
        language: submission.language(),
        encoding: typed.encoding,
        date: dates::now()?,
        tags: Vec::new(),
        cause: None,
        site_verdict,
        judged,
    };
    let saved = new_record::save(log, &logged.id, &AboutChanges::default(), None, &new)?;
    tell_notes(saved.notes);
    let (logged, notes) = problems::replayed(log, &logged.id, typed)?;
    tell_notes(notes);
    what_was_kept(log, &logged, &saved.name)
}
