//! A sentence or two for each of the judge's remarks.

use studylog_base::function::Slack;
use studylog_base::text::ENCODING_HINT;
use studylog_judge::{Doubt, InputOf, Remark, RunSummary, ShrinkStop, Step};

use super::doubts::{doubt, in_brief};
use super::time::{growth, under_pypy, with_more_time};

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::GeneratorFailed(error) => {
            format!("Some of the collection's cases are missing: {error:.600}")
        }
        Remark::ValidatorFailed(error) => {
            format!("The collection's validator was not used: {error:.600}")
        }
        Remark::IllegalCasesLeftOut { count, first_case, rule } => format!(
            "Of the generated cases, {count} were illegal and left out. The first is \
             `{first_case}`: {rule}"
        ),
        Remark::KeptCaseIsIllegal { case, rule } => {
            format!("The log's case `{case}` is illegal, and was left out: {rule}")
        }
        Remark::ExtremesSkipped(account) => account.clone(),
        Remark::FailsDoubtfulCase { case, verdict, rule } => format!(
            "The program gets {verdict} on the case `{case}`, but is not blamed, since that input \
             may be illegal: {rule}"
        ),
        Remark::TooCloseToCall { case, seconds } => format!(
            "The program takes {seconds:.2} s on the case `{case}`, just over the limit. That is too \
             close to call, since the real judge may be faster than this machine."
        ),
        Remark::CasesLeftOut { count, has_reference: true } => {
            format!("The program and the reference together were slow, so {count} cases were left out.")
        }
        Remark::CasesLeftOut { count, has_reference: false } => {
            format!("The program was slow, so {count} cases were left out.")
        }

        Remark::NoReference => "Most mistakes only give a wrong answer. To see those, give any \
            right program as --reference."
            .to_owned(),
        Remark::Unanswered(count) => format!(
            "The reference gave no answer to {count} of the cases, most likely for lack of time or \
             memory."
        ),
        Remark::ReferenceFailed { reference, error } => {
            format!("Some answers were not taken from {reference}: {error:.600}")
        }
        Remark::ReferenceIsSilent(reference) => format!(
            "No answers came from {reference}, which printed nothing at all. A function needs \
             code that calls it and prints its result."
        ),
        Remark::NothingPrinted => "Neither the program nor the reference printed anything on any \
            case, so their agreement shows nothing."
            .to_owned(),
        Remark::NotBlamed { doubt: why @ Doubt::Disputed { .. }, .. } => {
            format!("The program is not called wrong, because {}.", doubt(why))
        }
        Remark::NotBlamed { doubt: why, input } => format!(
            "The program is not called wrong, because {}. Work out the right answer to this input \
             to settle it:\n{:.400}",
            doubt(why),
            input.trim_end()
        ),
        Remark::AnswerWithheld(why) => {
            format!("The right answer is not known, because {}.", doubt(why))
        }
        Remark::Undecided { count, first_case } => {
            format!("There is no verdict on {count} of the cases, of which the first is `{first_case}`.")
        }

        Remark::NeedsChecker => "This problem has several right answers, so another answer is not \
            called wrong. Give --checker, or a --collection that has one."
            .to_owned(),
        Remark::CheckerFailed(error) => format!(
            "The problem's own checker does not work here, so another answer is not called wrong. \
             Give --checker or --tolerance. What went wrong: {error:.600}"
        ),
        Remark::CheckerSaid(words) => format!("The checker said: {words}"),
        Remark::OutputIsNotUtf8 => "The program printed bytes that are not UTF-8. They are shown as \
            \\xNN. If it writes another encoding on purpose, name that with --encoding."
            .to_owned(),
        Remark::OtherLineBreaks => "Its line breaks and spaces are not where the expected answer \
            has them. BOJ was reported to take one for the other; another judge may not."
            .to_owned(),
        Remark::OtherLetterCase => "The answers differ only in letter case. If the statement \
            allows that, give --ignore-case."
            .to_owned(),
        Remark::NearlyEqual => "The answers are nearly the same numbers. If the statement allows an \
            error, give it as in --tolerance 1e-6."
            .to_owned(),

        Remark::RightWithSlack(Slack::TruthForNumber) => "The function returns a number for `true` or `false`, or the other \
            way round. We do not know whether the site takes that, so return the type that the \
            statement asks for."
            .to_owned(),
        Remark::RightWithSlack(Slack::RoundedInteger) => "The function returns a float for an integer \
            above 2^53, and so gets its last digits wrong. We do not know whether the site sees that. \
            Keep to integers: `//` in Python, and `BigInt` in JavaScript."
            .to_owned(),
        Remark::ComparesStringsByIdentity { case } => format!(
            "The program passes the case `{case}` only if equal strings are one object. We do not \
             know whether the site passes them so. Compare strings with `equals`, and not with `==`."
        ),

        Remark::BuiltWith { language, compiler } => format!(
            "It was built as {language} by {compiler}. If the real judge takes it, choose its \
             standard with --language, or its compiler with CC and CXX."
        ),
        Remark::UndecodedComments { file } => format!(
            "{file} has bytes that are not UTF-8, but only in its comments. --encoding says how to \
             read them."
        ),
        Remark::UndecodedCode { file, line } => format!(
            "{file} is not UTF-8, so the text on line {line} was built byte for byte. To judge it as \
             it would be submitted, {ENCODING_HINT}."
        ),
        Remark::UsesFiles(misuse) => format!("The program {misuse}."),
        Remark::ShortOfStack { case, ending } => format!(
            "On the case `{case}`, the program {ending}. A judge allows more, so it is not blamed."
        ),
        Remark::Untimed => "This system does not report CPU time, so the program's speed was not \
            judged, and a brief peak of memory may have been missed."
            .to_owned(),
        Remark::StoppedUntimed { case, ending } => format!(
            "On the case `{case}`, the program {ending}. It may be too slow, but is not blamed."
        ),
        Remark::TooMuchDebugOutput { case } => format!(
            "On the case `{case}`, the program was stopped for printing over 64 MiB. We do not know \
             how much the site allows, so it is not blamed. Take out its prints, and judge it again."
        ),
        Remark::WithMoreTime { run, factor, tiny_input } => with_more_time(run, *factor, tiny_input.as_deref()),
        Remark::Growth(how) => growth(how),
        Remark::UnderPyPy(outcome) => under_pypy(outcome),
        Remark::VariesBetweenRuns { input, runs: [first, second] } => format!(
            "The program varies from run to run on {}: once it {}, and once it {}. Look for random \
             numbers, the clock, or a variable that is read before it is set.",
            input_name(*input),
            gave(first),
            gave(second)
        ),
        Remark::DependsOnHashSeed { case, runs: [first, second] } => format!(
            "The answer to the case `{case}` changes with Python's hash seed, which a judge draws \
             anew for each run: once the program {}, and once it {}. Sort a set of strings before \
             you go through it.",
            gave(first),
            gave(second)
        ),
        Remark::OptimisationMatters { input, unoptimised, optimised } => format!(
            "-O0 and -O2 disagree on {}, which points to undefined behaviour: at -O0 it {}, at -O2 \
             it {}.",
            input_name(*input),
            gave(unoptimised),
            gave(optimised)
        ),

        Remark::Interrupted => "The search was interrupted, so a smaller input may fail too, and the \
            cause may not be named."
            .to_owned(),
        Remark::ShrinkingStopped { input, stop } => shrinking_stopped(*input, stop),
        Remark::PartlySanitized { checked, cases } => format!(
            "Undefined behaviour was checked on {checked} of the {cases} cases, some of every kind."
        ),
        Remark::AddressesNotChecked => "MinGW has no address sanitizer. Overflows and the indices of \
            arrays were checked, but not pointers, freed memory, or text that is too long for its array."
            .to_owned(),
        Remark::SanitizedRunsCutShort { count, checked, first_case, ending } => format!(
            "The check for undefined behaviour did not finish on {count} of its {checked} cases. On \
             `{first_case}` it {ending}."
        ),
        Remark::StepFailed { step, error } => format!("{}: {error}", consequence(*step)),

        Remark::StressWentOn { first_seed, failures, rounds, has_tle } => format!(
            "The stress test first failed with seed {first_seed}, and went on to look for a smaller \
             input. In all, {failures} of {rounds} rounds failed{}.",
            if *has_tle { ", the last of them with a TLE" } else { "" }
        ),
        Remark::StressBrokeDown(error) => format!("The stress test ended early: {error}"),
        Remark::StressRanOutOfTime { rounds } => format!(
            "The stress test ran out of time after {rounds} rounds. Give --rounds to run a set number."
        ),
        Remark::GeneratorRepeats { distinct, rounds } => {
            let inputs = match distinct {
                1 => format!("the same input in all {rounds} rounds"),
                _ => format!("only {distinct} different inputs in {rounds} rounds"),
            };
            format!("The generator printed {inputs}. It must seed its random numbers with its first argument.")
        }
    }
}

/// Words that complete the sentence "It …".
pub fn gave(run: &RunSummary) -> String {
    match &run.ending {
        Some(ending) => ending.clone(),
        None => format!("printed {}", in_brief(&run.output)),
    }
}

fn input_name(input: InputOf) -> String {
    match input {
        InputOf::Failure => "the failing input".to_owned(),
        InputOf::Finding { line } => format!("the input for line {line}"),
    }
}

fn shrinking_stopped(input: InputOf, stop: &ShrinkStop) -> String {
    let how = match stop {
        ShrinkStop::OutOfFuel => "ran out of tries".to_owned(),
        ShrinkStop::OutOfTime => "ran out of time".to_owned(),
        ShrinkStop::Broken(error) => format!("stopped early: {error}"),
    };
    match (input, stop) {
        (InputOf::Finding { line }, _) => {
            format!("A smaller input may show line {line} too: shrinking it {how}.")
        }
        (_, ShrinkStop::OutOfFuel) => format!("Shrinking {how}, so a smaller input may fail too."),
        (_, ShrinkStop::OutOfTime) => format!(
            "Shrinking {how}, so a smaller input may fail too, and another run may end at another \
             input."
        ),
        (_, ShrinkStop::Broken(_)) => format!("Shrinking {how}"),
    }
}

fn consequence(failed: Step) -> &'static str {
    match failed {
        Step::Validating => "The input was not checked",
        Step::Answering => "The right answer is not known",
        Step::Checking => "The answer was not checked",
        Step::DoubtingTheAnswer => "The expected answer was not checked",
        Step::Timing => "The TLE was not looked into",
        Step::Profiling => "The slow line was not looked for",
        Step::CheckingOverflow => "Overflow was not checked",
        Step::Sanitizing => "Undefined behaviour was not checked",
        Step::RunningAgain => "The program was not run again",
        Step::ComparingWithAttempts => "It was not compared with the logged attempts",
    }
}
