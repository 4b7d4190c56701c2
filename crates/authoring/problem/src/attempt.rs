//! A failed attempt: its code, and the claim about it that a test checks.
//!
//! Attempts are expected to panic and to break limits, so those are outcomes here and not errors.

use std::cell::Cell;
use std::fmt::{self, Display};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use studylog_base::answer::same_answer;
use studylog_base::Verdict;

use crate::budget::{Budget, OutOfSteps};
use crate::memory::{MemoryLimit, OutOfMemory};
use crate::steps;

/// A real program with a real mistake, and the claim that a test holds it to.
pub struct Attempt<I> {
    pub name: &'static str,
    pub origin: Origin,
    /// What it must get on its witness. `Accepted` declares a program that is right but wasteful.
    pub verdict: Verdict,
    /// The name of a case in `data/witnesses` or `data/samples`, or of a case of the suite.
    pub witness: &'static str,
    /// The mistake, in one line.
    pub cause: &'static str,
    pub run: Run<I>,
}

/// Whose mistake an attempt is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It re-creates a program from the study posts.
    Posts,
    /// Learners often report it.
    Reported,
    /// The keeper of this log made it.
    Own,
    /// It was written for its chapter.
    Book,
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Origin::Posts => "from the posts",
            Origin::Reported => "reported by learners",
            Origin::Own => "your own",
            Origin::Book => "written for the book",
        })
    }
}

/// How to run a solution or an attempt.
pub struct Run<I> {
    code: Box<dyn Fn(&I) -> Outcome + Send + Sync>,
    pub(crate) contrast: Option<&'static str>,
}

impl<I> Run<I> {
    fn new(code: impl Fn(&I) -> Outcome + Send + Sync + 'static) -> Self {
        Run { code: Box::new(code), contrast: None }
    }

    /// For code that always ends soon.
    pub fn to_end<A: Display>(solve: impl Fn(&I) -> A + Send + Sync + 'static) -> Self {
        Run::new(move |input| Outcome::Answer(solve(input).to_string()))
    }

    /// For code that is too slow or never ends: it is stopped after `steps`.
    pub fn within<A: Display>(
        steps: u64,
        solve: impl Fn(&I, &mut Budget) -> Result<A, OutOfSteps> + Send + Sync + 'static,
    ) -> Self {
        Run::new(move |input| match solve(input, &mut Budget::new(steps)) {
            Ok(answer) => Outcome::Answer(answer.to_string()),
            Err(OutOfSteps) => Outcome::OutOfSteps(steps),
        })
    }

    /// Like [`Run::within`], for code that calls [`step`](crate::step) and takes no budget.
    #[doc(hidden)]
    pub fn stopped_after<A: Display>(
        steps: u64,
        solve: impl Fn(&I) -> A + Send + Sync + 'static,
    ) -> Self {
        Run::within(steps, move |input, _| steps::at_most(steps, || solve(input)))
    }

    /// For code whose queue grows without bound: it is stopped at `megabytes`.
    #[doc(hidden)]
    pub fn within_memory<A: Display>(
        megabytes: usize,
        solve: impl Fn(&I, &MemoryLimit) -> Result<A, OutOfMemory> + Send + Sync + 'static,
    ) -> Self {
        Run::new(move |input| match solve(input, &MemoryLimit::megabytes(megabytes)) {
            Ok(answer) => Outcome::Answer(answer.to_string()),
            Err(OutOfMemory) => Outcome::OutOfMemory { megabytes },
        })
    }

    /// Names a case that is like the witness, but on which this code keeps to its limits. The judge
    /// likens a program to the attempt if it breaks a limit on the witness and not on this case.
    #[doc(hidden)]
    pub fn but_finishes(self, contrast: &'static str) -> Self {
        Run { contrast: Some(contrast), ..self }
    }

    /// Runs the code. A panic is an outcome here, so it is caught and not printed.
    pub(crate) fn on(&self, input: &I) -> Outcome {
        thread_local!(static QUIET: Cell<bool> = const { Cell::new(false) });
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let print = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                if !QUIET.get() {
                    print(info);
                }
            }));
        });

        QUIET.set(true);
        let result = panic::catch_unwind(AssertUnwindSafe(|| (self.code)(input)));
        QUIET.set(false);
        result.unwrap_or_else(|payload| {
            let literal = payload.downcast_ref::<&str>().map(ToString::to_string);
            let formatted = payload.downcast_ref::<String>().cloned();
            Outcome::Panic(literal.or(formatted).unwrap_or_default())
        })
    }
}

/// What an attempt declares, apart from its code.
#[derive(Clone, Copy, Debug)]
pub struct AttemptInfo {
    pub name: &'static str,
    pub origin: Origin,
    pub verdict: Verdict,
    pub witness: &'static str,
    /// The case that [`Run::but_finishes`] has named.
    pub contrast: Option<&'static str>,
    pub cause: &'static str,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answer(String),
    Panic(String),
    OutOfSteps(u64),
    OutOfMemory { megabytes: usize },
}

impl Outcome {
    pub fn verdict(&self, expected: &str) -> Verdict {
        match self {
            Outcome::Answer(answer) if same_answer(answer, expected) => Verdict::Accepted,
            Outcome::Answer(_) => Verdict::WrongAnswer,
            Outcome::Panic(_) => Verdict::RuntimeError,
            Outcome::OutOfSteps(_) => Verdict::TimeLimit,
            Outcome::OutOfMemory { .. } => Verdict::MemoryLimit,
        }
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outcome::Answer(answer) => f.write_str(answer.trim_end()),
            Outcome::Panic(message) => write!(f, "a panic ({message})"),
            Outcome::OutOfSteps(steps) => write!(f, "no answer in {steps} steps"),
            Outcome::OutOfMemory { megabytes } => write!(f, "no answer in {megabytes} MB"),
        }
    }
}
