//! Tries a problem's records again when it has gained a case or a reference. So the log never vouches
//! for a program that one of its own cases breaks, and a mistake gets its witness as soon as it can.

use anyhow::{ensure, Context, Result};
use studylog_base::text::Encoding;
use studylog_base::Verdict;
use studylog_judge::{judge, try_cases, Early, Suspect, Validity};
use studylog_notebook::edits::{new_checks, new_verdict, Judged};
use studylog_notebook::{Log, LoggedProblem, Record, Standing, StoredCase};
use studylog_plan::{known_case, source_of, Options, Plan};
use studylog_runner::Pool;
use studylog_system::signals::ensure_not_interrupted;

use crate::outcome::{self, failed_run};

/// Each method returns sentences on the records that stand differently now, or could not be run.
pub struct Replay<'a> {
    log: &'a Log,
    logged: &'a mut LoggedProblem,
    options: Options,
    /// Most commands have nothing to run, so this is started only when it is needed.
    pool: Option<Pool>,
    has_unsaved_checks: bool,
}

impl<'a> Replay<'a> {
    pub fn new(log: &'a Log, logged: &'a mut LoggedProblem, saved_as: Option<Encoding>) -> Self {
        let options = Options::with_encoding(saved_as);
        Replay { log, logged, options, pool: None, has_unsaved_checks: false }
    }

    /// A record that is judged again gets as long a search as the learner has asked for.
    pub fn searching_as(mut self, typed: &Options) -> Self {
        self.options.rounds = typed.rounds;
        self.options.seed = typed.seed;
        self
    }

    /// Tries every record on all that is new to it, and keeps the outcome in the log.
    pub fn check_all(mut self) -> Result<Vec<String>> {
        let names = Vec::from_iter(self.logged.records.iter().map(|record| record.name.clone()));
        // The solutions are checked before any of them is asked for an answer.
        let mut notes = self.check_each(&names)?;
        for name in &names {
            match self.judge_again_if_of_use(name) {
                Ok(news) => notes.extend(news),
                Err(error) => {
                    ensure_not_interrupted()?;
                    let id = &self.logged.id;
                    notes.push(format!("`{name}` of {id} was not judged again: {error:#}"));
                }
            }
        }
        // A new witness is a new case for all the others.
        for note in self.check_each(&names)? {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        if self.has_unsaved_checks {
            notes.extend(new_checks::save(self.log, self.logged, self.options.encoding)?);
        }
        Ok(notes)
    }

    /// Checks solutions, from the newest on, until one passes.
    pub fn settle_default(mut self) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        for name in Vec::from_iter(self.logged.solutions().iter().map(|it| it.name.clone())) {
            notes.extend(self.check(&name)?);
            let standing = self.logged.record(&name).map(|record| self.logged.standing(record));
            if matches!(standing, Some(Standing::Solution { is_checked: true, .. })) {
                break;
            }
        }
        Ok(notes)
    }

    fn check_each(&mut self, names: &[String]) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        for name in names {
            notes.extend(self.check(name)?);
        }
        Ok(notes)
    }

    /// Runs a record on the stored cases that it has not met.
    pub fn check(&mut self, name: &str) -> Result<Option<String>> {
        let id = self.logged.id.clone();
        // A failure may be excused, and then the cases after it are still to be run.
        while self.logged.record(name).is_some_and(|record| self.logged.needs_replay(record)) {
            if let Err(error) = self.run_untried_cases(name) {
                ensure_not_interrupted()?;
                let note = format!("`{name}` of {id} was not run on the stored cases: {error:#}");
                return Ok(Some(note));
            }
            let record = self.logged.record(name).context("no such record")?;
            if let Some((case, run)) = self.logged.refutation(record) {
                let is_refuted = matches!(self.logged.standing(record), Standing::Refuted(_));
                let news = if is_refuted { "is refuted" } else { "has its witness" };
                let (verdict, case) = (run.verdict, &case.name);
                let note =
                    format!("`{name}` of {id} {news}: it gets {verdict} on the case `{case}`.");
                return Ok(Some(note));
            }
        }
        Ok(None)
    }

    /// Stops at the first case that the record fails.
    fn run_untried_cases(&mut self, name: &str) -> Result<()> {
        let plan = self.plan()?;
        let pool = started(&mut self.pool)?;
        let logged = &mut *self.logged;
        let record = logged.record(name).context("no such record")?;
        let source = source_of(logged, record)?;
        let limits = logged.limits_of(record).allowance(logged.id.site(), source.language);
        let cases = Vec::from_iter(logged.untried_cases(record).cloned());
        let known = Vec::from_iter(cases.iter().map(known_case));

        let (report, failed_at) = try_cases(pool, &plan.task, &source, limits, &known)?;
        ensure!(report.verdict != Verdict::CompileError, "it does not compile here");
        let passed = cases[..failed_at.unwrap_or(cases.len())].iter().map(StoredCase::checksum);
        let passed: Option<Vec<u64>> = passed.collect();
        logged.note_survived(name, passed.context("a case has changed in the meantime")?);
        if let (Some(position), Some(failure)) = (failed_at, &report.counterexample) {
            ensure!(cases[position].checksum().is_some(), "a case has changed in the meantime");
            let run = failed_run(report.verdict, failure);
            logged.note_failure(name, &cases[position], &failure.case, &run);
        }
        self.has_unsaved_checks = true;
        Ok(())
    }

    /// A whole run is slow, so it is only for a record that it may tell something new of.
    fn judge_again_if_of_use(&mut self, name: &str) -> Result<Vec<String>> {
        let Some(record) = self.logged.record(name) else { return Ok(Vec::new()) };
        let standing = self.logged.standing(record);
        if standing.is_trusted() || !self.logged.can_run(record) || self.logged.is_stale {
            return Ok(Vec::new());
        }
        let mut plan = self.plan()?;
        plan.task.limits = self.logged.limits_of(record);
        let aids = plan.aid_checksums();
        if !plan.has_cases() || !self.logged.has_new_aids(record, &aids) {
            return Ok(Vec::new());
        }

        let pool = started(&mut self.pool)?;
        let logged = &mut *self.logged;
        let record = logged.record(name).context("no such record")?;
        let breaking_case = logged.breaking_case(record);
        let is_void = match breaking_case {
            Some(case) => shows_nothing_now(pool, &plan, logged, record, case)?,
            None => false,
        };
        let is_refuted = matches!(standing, Standing::Refuted(_));
        if !is_refuted && (is_void || standing.is_solution() || logged.lacks_witness(record)) {
            // Its own witness is tried first, so that it keeps that if it can.
            let own = breaking_case.map(|case| case.without_answer().read()).transpose()?;
            let suspects = Vec::from_iter(own.map(|case| Suspect { case, may_be_new: true }));
            let source = source_of(logged, record)?;
            let report = judge(
                pool,
                &plan.task,
                &source,
                &Early { suspects: &suspects, ..Early::default() },
            )?;
            ensure!(report.verdict != Verdict::CompileError, "it does not compile here");
            let mut judged = outcome::judged(report, source.language, &plan, Some(logged));
            if is_void || says_more(logged, record, &judged) {
                outcome::add_trace(&mut judged, &plan, &source)?;
                return self.save(name, &judged);
            }
        }
        let void_case = if is_void { breaking_case.and_then(StoredCase::checksum) } else { None };
        logged.note_survived(name, void_case);
        logged.note_aids(name, &aids);
        self.has_unsaved_checks = true;
        Ok(Vec::new())
    }

    fn save(&mut self, name: &str, judged: &Judged) -> Result<Vec<String>> {
        let (id, saved_as) = (self.logged.id.clone(), self.options.encoding);
        let record = self.logged.record(name).context("no such record")?;
        let mut notes = new_verdict::save(self.log, self.logged, record, judged, saved_as)?;
        *self.logged = self.log.problem(&id, saved_as)?.context("the problem is gone")?;
        let news = match judged.verdict {
            Some(verdict) if verdict.is_failure() => {
                format!("it gets {verdict}, and has its witness")
            }
            _ => "no case breaks it".to_owned(),
        };
        notes.push(format!("`{name}` of {id} was judged again: {news}."));
        Ok(notes)
    }

    /// It is resolved for each use, since a record that is refuted is no longer a reference.
    fn plan(&self) -> Result<Plan> {
        Plan::resolve(&self.logged.id, &self.options, &self.log.settings, Some(self.logged))
    }
}

fn started(pool: &mut Option<Pool>) -> Result<&Pool> {
    match pool {
        Some(pool) => Ok(pool),
        None => Ok(pool.insert(Pool::start()?)),
    }
}

/// Whether the case that broke a record has become illegal, or the record's answer to it right.
fn shows_nothing_now(
    pool: &Pool,
    plan: &Plan,
    logged: &LoggedProblem,
    record: &Record,
    case: &StoredCase,
) -> Result<bool> {
    let validity = plan.task.inputs.validate(&mut pool.alone(), case.read()?.input)?;
    if matches!(validity, Validity::Illegal { .. }) {
        return Ok(true);
    }
    let was_wrong = Standing::Failed { verdict: Verdict::WrongAnswer, is_ours: true };
    if logged.standing(record) != was_wrong || logged.has_one_answer() {
        return Ok(false);
    }
    let source = source_of(logged, record)?;
    let limits = plan.task.allowance(source.language);
    let (report, _) = try_cases(pool, &plan.task, &source, limits, &[known_case(case)])?;
    Ok(report.verdict == Verdict::Accepted)
}

/// A crash or a TLE that this machine does not show again was a mistake all the same.
fn says_more(logged: &LoggedProblem, record: &Record, judged: &Judged) -> bool {
    match logged.standing(record) {
        Standing::Failed { is_ours: true, verdict } => judged.verdict == Some(verdict),
        Standing::Solution { .. } => judged.verdict.is_some(),
        _ => judged.verdict.is_some() || logged.breaking_case(record).is_none(),
    }
}
