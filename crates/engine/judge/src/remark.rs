//! All that the judge can have to say beside a verdict. These are facts, and the caller words them.

use studylog_base::function::Slack;
use studylog_base::{Language, Verdict};

use crate::file_use::FileMisuse;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    // On the cases.
    /// A generator that is not the learner's has failed, with this error.
    GeneratorFailed(String),
    /// A validator that is not the learner's could not be built, with this error.
    ValidatorFailed(String),
    IllegalCasesLeftOut {
        count: usize,
        first_case: String,
        rule: String,
    },
    /// A case of the log breaks a rule that came later, and was left out.
    KeptCaseIsIllegal {
        case: String,
        rule: String,
    },
    /// The description's own account of the extremes that it could not make.
    ExtremesSkipped(String),
    /// The program fails a case whose input may be illegal.
    FailsDoubtfulCase {
        case: String,
        verdict: Verdict,
        rule: String,
    },
    /// The program takes these seconds on a case, which is only a little over its limit.
    TooCloseToCall {
        case: String,
        seconds: f64,
    },
    /// So many cases were left out for lack of time.
    CasesLeftOut {
        count: usize,
        has_reference: bool,
    },

    // On the answers.
    NoReference,
    /// So many cases were too much for every reference.
    Unanswered(usize),
    ReferenceFailed {
        reference: String,
        error: String,
    },
    /// The reference with this title printed nothing on any input that it was given.
    ReferenceIsSilent(String),
    /// The program and the reference agree, but only because neither prints anything.
    NothingPrinted,
    NotBlamed {
        doubt: Doubt,
        input: String,
    },
    /// An answer is not shown, though the verdict does not depend on it.
    AnswerWithheld(Doubt),
    Undecided {
        count: usize,
        first_case: String,
    },

    // On comparing answers.
    NeedsChecker,
    /// A checker that is not the learner's has failed, with this error.
    CheckerFailed(String),
    CheckerSaid(String),
    OutputIsNotUtf8,
    OtherLineBreaks,
    OtherLetterCase,
    NearlyEqual,
    /// The answer is right only if the site forgives this.
    RightWithSlack(Slack),
    /// The program fails the case, but passes it if equal strings are one object.
    ComparesStringsByIdentity {
        case: String,
    },

    // On the program.
    /// It does not compile with this compiler, such as "gcc 12".
    BuiltWith {
        language: Language,
        compiler: String,
    },
    UndecodedComments {
        file: String,
    },
    UndecodedCode {
        file: String,
        line: usize,
    },
    UsesFiles(FileMisuse),
    /// The run's ending, which completes the sentence "The program …".
    ShortOfStack {
        case: String,
        ending: String,
    },
    /// The system does not report CPU time.
    Untimed,
    /// The program was stopped by the clock on such a system. `ending` completes "The program …".
    StoppedUntimed {
        case: String,
        ending: String,
    },
    /// A function was stopped for how much it printed, which the site may allow.
    TooMuchDebugOutput {
        case: String,
    },
    /// After a TLE, how the run went with more time.
    WithMoreTime {
        run: RunSummary,
        /// How many times the limit it had.
        factor: f64,
        /// The input if it is tiny, unless another remark says what its size has to do with it.
        tiny_input: Option<String>,
    },
    Growth(Growth),
    UnderPyPy(UnderPyPy),
    VariesBetweenRuns {
        input: InputOf,
        runs: [RunSummary; 2],
    },
    DependsOnHashSeed {
        case: String,
        runs: [RunSummary; 2],
    },
    OptimisationMatters {
        input: InputOf,
        unoptimised: RunSummary,
        optimised: RunSummary,
    },

    // On the search.
    /// The learner has stopped it after the verdict.
    Interrupted,
    ShrinkingStopped {
        input: InputOf,
        stop: ShrinkStop,
    },
    /// The check for undefined behaviour ran on only some of the cases.
    PartlySanitized {
        checked: usize,
        cases: usize,
    },
    /// The compiler has no sanitizer for addresses.
    AddressesNotChecked,
    SanitizedRunsCutShort {
        count: usize,
        checked: usize,
        first_case: String,
        ending: String,
    },
    StepFailed {
        step: Step,
        error: String,
    },

    // On a stress test.
    StressWentOn {
        first_seed: u64,
        failures: usize,
        rounds: usize,
        has_tle: bool,
    },
    StressBrokeDown(String),
    StressRanOutOfTime {
        rounds: usize,
    },
    GeneratorRepeats {
        distinct: usize,
        rounds: usize,
    },
}

/// Why an expected answer cannot be believed. A reference is named by its title.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    NotProved {
        reference: String,
        answer: String,
    },
    /// `report` is the sanitizer's.
    Overflow {
        reference: String,
        report: String,
    },
    ChangesUnderSanitizers {
        reference: String,
    },
    /// The answer is the program's own, cut to 32 or 64 bits.
    Wrapped {
        reference: String,
        answer: String,
        rival: String,
    },
    Disagreement {
        references: [String; 2],
        answers: [String; 2],
    },
    /// A solution that is built in gives this answer, and not the one that came with a case.
    Disputed {
        case: String,
        reference: String,
        answer: String,
    },
}

/// What one run gave.
#[derive(Clone, Debug, PartialEq)]
pub struct RunSummary {
    pub verdict: Verdict,
    pub seconds: f64,
    /// How the run ended, unless that was normally.
    pub ending: Option<String>,
    /// The start of what it printed.
    pub output: String,
}

/// How a program's time follows the size of its input.
#[derive(Clone, Debug, PartialEq)]
pub enum Growth {
    /// `larger` has twice the sizes, and takes about `factor` times as long. `estimate` is the seconds
    /// that the failing input takes at that rate.
    Steady { smaller: Timing, larger: Timing, factor: f64, estimate: f64 },
    /// It takes this time on one input, and does not end on a larger one. `is_far_past` if that
    /// one is only half of the failing input, or less.
    Explosive { measured: Timing, is_far_past: bool },
    /// It does not end on this short input, and no smaller one takes a time that can be measured.
    Endless { input: String },
}

/// The time on a likeness of the failing input, without what the program takes on any input.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    pub sizes: Vec<(String, i64)>,
    pub seconds: f64,
}

/// One of the inputs that a report shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputOf {
    Failure,
    Finding { line: usize },
}

/// Why shrinking stopped while smaller inputs were still on offer.
#[derive(Clone, Debug, PartialEq)]
pub enum ShrinkStop {
    OutOfFuel,
    OutOfTime,
    /// The inputs or the reference have failed, with this error.
    Broken(String),
}

/// How a Python program that is too slow does under PyPy.
#[derive(Clone, Debug, PartialEq)]
pub enum UnderPyPy {
    NotInstalled,
    DoesNotCompile,
    FailsToo(Verdict),
    FailsAnother { verdict: Verdict, case: String },
    Passes { seconds: f64, other_cases: usize },
}

/// A step that a report can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Validating,
    Answering,
    Checking,
    DoubtingTheAnswer,
    Timing,
    Profiling,
    Sanitizing,
    CheckingOverflow,
    RunningAgain,
    ComparingWithAttempts,
}
