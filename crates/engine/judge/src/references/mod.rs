//! The second thing that the judge asks for: the right answer to an input.
//!
//! A reference is a program that runs under limits, so one that loops or crashes cannot take the
//! judge with it. It is often a brute force, which cannot answer the large cases. That is no fault:
//! the next reference is asked, and a case that none can answer is only run.

mod patience;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use studylog_base::answer::tidy;
use studylog_base::{Case, Verdict};
use studylog_runner::{BuildMode, Fault, Pool, Runner};
use studylog_system::signals::ensure_not_interrupted;

use crate::file_use;
use crate::helper::Helper;
use crate::remark::Remark;
use crate::sanitized::sanitized_limits;
use crate::task::{KnownCase, Task};
use patience::Patience;

/// Where a reference comes from, which decides how far it is relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The learner has named it, now or for an earlier record.
    Named,
    /// The solution in a problem's crate. Its tests vouch for it, and it must answer every input.
    Crate,
    /// The shelf's solution. It has been proved against others, for the inputs that the shelf allows.
    Shelf,
    Collection,
    /// A solution in the log. One that is not trusted may have passed only a few samples.
    Recorded {
        is_trusted: bool,
    },
}

impl Origin {
    /// Whether its answer is reason enough to call another wrong.
    pub fn is_trusted(self) -> bool {
        self != Origin::Recorded { is_trusted: false }
    }

    /// Whether it is part of this program, and has tests of its own.
    pub(crate) fn is_built_in(self) -> bool {
        matches!(self, Origin::Crate | Origin::Shelf)
    }
}

pub struct Reference {
    pub helper: Helper,
    pub origin: Origin,
    /// Whether its fault is an error. One that nobody asked for must not stand in the way of a verdict.
    pub is_required: bool,
    /// The same program with checks for overflow, if its language has them. Few runs need it built.
    pub(crate) sanitized: Option<Helper>,
    patience: Patience,
    /// Whether it has passed the cases whose answers are known.
    is_sound: OnceLock<bool>,
    has_printed: AtomicBool,
    /// Whether it has been found to print nothing at all, and so is no longer asked.
    is_dismissed: AtomicBool,
    /// The first of its faults that did not stop the run.
    trouble: OnceLock<Remark>,
}

#[derive(Default)]
pub(crate) struct Answer {
    /// `None` if the input is too much for the reference.
    pub text: Option<String>,
    pub time: Duration,
    pub is_warm: bool,
}

/// How it went to find a case's answer.
#[derive(Clone, Copy, Default)]
pub(crate) struct Answering {
    pub time: Duration,
    pub was_warm: bool,
}

/// How a helper's program is started. No program is blamed on the word of a warm run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Fresh,
    WarmIfPossible,
}

impl Reference {
    /// The exit status with which the shelf's solution declines an input that it is not written for.
    pub const NOT_MY_INPUT: i32 = 3;

    pub fn new(helper: Helper, origin: Origin) -> Reference {
        let mut sanitized = None;
        let has_checks = BuildMode::Sanitized.is_offered_for(helper.language());
        if let (Some(source), true) = (&helper.source, has_checks) {
            let limits = sanitized_limits(helper.limits);
            let mut twin = Helper::new(helper.title.clone(), source.clone(), helper.site, limits);
            twin.mode = BuildMode::Sanitized;
            sanitized = Some(twin);
        }
        Reference {
            helper,
            origin,
            is_required: matches!(origin, Origin::Named | Origin::Crate),
            sanitized,
            patience: Patience::default(),
            is_sound: OnceLock::new(),
            has_printed: AtomicBool::new(false),
            is_dismissed: AtomicBool::new(false),
            trouble: OnceLock::new(),
        }
    }

    /// `input` is legal, so an `Err` is always the failure of a required reference.
    pub(crate) fn answer(&self, runner: &mut Runner, task: &Task, input: &str) -> Result<Answer> {
        self.answer_from(Start::Fresh, runner, task, input)
    }

    pub(crate) fn answer_from(
        &self,
        start: Start,
        runner: &mut Runner,
        task: &Task,
        input: &str,
    ) -> Result<Answer> {
        if self.is_dismissed.load(Ordering::Relaxed) {
            return Ok(Answer::default());
        }
        if self.is_required {
            return self.run(start, runner, input);
        }
        let is_sound = self.is_sound.get_or_init(|| {
            // A case that the shelf fails is likelier to be wrong itself, and `dispute` says so.
            if self.origin == Origin::Shelf {
                return true;
            }
            let held = task.known_cases.iter().try_for_each(|it| self.hold_to(runner, task, it));
            self.excuse(held).is_some()
        });
        let mut answer = None;
        if *is_sound {
            answer = self.excuse(self.run(start, runner, input));
        }
        ensure_not_interrupted()?;
        Ok(answer.unwrap_or_default())
    }

    /// Keeps a fault for the report, and goes on without the result.
    fn excuse<T>(&self, result: Result<T>) -> Option<T> {
        let keep = |error: &anyhow::Error| {
            let reference = self.helper.title.clone();
            self.trouble
                .get_or_init(|| Remark::ReferenceFailed { reference, error: format!("{error:#}") });
        };
        result.inspect_err(keep).ok()
    }

    fn run(&self, start: Start, runner: &mut Runner, input: &str) -> Result<Answer> {
        let mut program = self.helper.program(runner)?.clone();
        let Some(seconds) = self.patience.seconds_for(input, program.limits.seconds) else {
            return Ok(Answer::default());
        };
        program.limits.seconds = seconds;
        let warm_run = match start {
            Start::WarmIfPossible => program.run_warm_cached(runner, input),
            Start::Fresh => None,
        };
        let run = warm_run.map_or_else(|| program.run_cached(runner, input), Ok)?;
        let (time, is_warm) = (run.usage.time(), run.is_warm);
        let Some(source) = &self.helper.source else {
            let status = run.fault.as_ref().and_then(|fault| fault.exit_status);
            if self.origin == Origin::Shelf && status == Some(Reference::NOT_MY_INPUT) {
                return Ok(Answer { text: None, time, is_warm });
            }
            return Ok(Answer { text: Some(tidy(&run.into_text()?)), time, is_warm });
        };

        // C says nothing of a failed `malloc` or of an array that is too small. It is just killed.
        let is_too_much = |fault: &&Fault| {
            let is_killed = fault.verdict == Verdict::RuntimeError && fault.exit_status.is_none();
            fault.is_exhausted || (is_killed && patience::is_large(input))
        };
        if let Some(fault) = run.fault.as_ref().filter(is_too_much) {
            if fault.is_time_or_memory() {
                self.patience.note_giving_up(input);
            }
            return Ok(Answer { text: None, time, is_warm });
        }
        let (had_input, printed_nothing) = (!input.is_empty(), run.stdout.is_empty());
        if let [misuse, ..] = &file_use::misuses(source, &run.files, had_input, printed_nothing)[..]
        {
            bail!("it {misuse}");
        }
        let text = tidy(&run.into_text().with_context(|| source.name.clone())?);
        self.has_printed.fetch_or(!text.is_empty(), Ordering::Relaxed);
        self.patience.note_answer(input);
        Ok(Answer { text: Some(text), time, is_warm })
    }

    /// Whether it has yet to print anything. One that is built in has its own tests to vouch for it.
    pub(crate) fn is_silent(&self) -> bool {
        self.helper.source.is_some() && !self.has_printed.load(Ordering::Relaxed)
    }

    pub(crate) fn dismiss(&self) {
        self.is_dismissed.store(true, Ordering::Relaxed);
        self.trouble.get_or_init(|| Remark::ReferenceIsSilent(self.helper.title.clone()));
    }

    /// A reference must pass the cases whose answers are known, before it is believed on any other.
    fn hold_to(&self, runner: &mut Runner, task: &Task, known: &KnownCase) -> Result<()> {
        let Ok(case) = task.read(runner, known)? else { return Ok(()) };
        let Some(expected) = &case.expected else { return Ok(()) };
        let blame = || format!("the reference fails the case `{}`", case.name);
        let Some(answer) = self.run(Start::Fresh, runner, &case.input).with_context(blame)?.text
        else {
            return Ok(());
        };
        ensure!(
            !task.checker.rejects(runner, &case, answer.as_bytes())?,
            "{}. It printed:\n{answer:.300}\nbut the case expects:\n{expected:.300}\n\
             If both are right, give --tolerance, --ignore-case or --checker. If the case is wrong, \
             mend it, or give its right answer with `studylog sample`.",
            blame()
        );
        Ok(())
    }
}

impl Task {
    /// Holds the learner's own reference to the known cases. Others are held when they are first asked.
    pub(crate) fn hold_named_reference(&self, pool: &Pool) -> Result<()> {
        let first = self.references.first();
        let Some(named) = first.filter(|it| it.origin == Origin::Named) else { return Ok(()) };
        pool.stage("Answering", self.known_cases.len());
        pool.map(self.known_cases.iter(), |runner, known| named.hold_to(runner, self, known))?;
        Ok(())
    }

    /// Gives a case the answer of the first reference that has one.
    pub(crate) fn answer(
        &self,
        start: Start,
        runner: &mut Runner,
        case: &mut Case,
    ) -> Result<Answering> {
        let mut answering = Answering::default();
        for (position, reference) in self.references.iter().enumerate() {
            let answer = reference.answer_from(start, runner, self, &case.input)?;
            answering.time += answer.time;
            answering.was_warm = answer.is_warm;
            if answer.text.is_some() {
                case.expected = answer.text;
                case.answered_by = Some(position);
                break;
            }
        }
        Ok(answering)
    }

    /// A remark on each reference that has been passed over for a fault.
    pub fn references_in_trouble(&self) -> impl Iterator<Item = Remark> + '_ {
        self.references.iter().filter_map(|reference| reference.trouble.get().cloned())
    }
}
