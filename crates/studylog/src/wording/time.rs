//! Sentences on a program that is too slow.

use studylog_base::Verdict;
use studylog_judge::{Growth, RunSummary, Timing, UnderPyPy};

use super::remarks::gave;

pub fn growth(growth: &Growth) -> String {
    match growth {
        Growth::Steady { smaller, larger, factor, estimate } => {
            let names = Vec::from_iter(larger.sizes.iter().map(|(name, _)| name.as_str()));
            format!(
                "Doubling {} takes about {factor} times as long: {}, and {}. At that rate, the failing \
                 input takes {}.",
                names.join(" and "),
                timing(smaller),
                timing(larger),
                roughly(*estimate)
            )
        }
        Growth::Explosive { measured, .. } => format!(
            "The program is slow, and not stuck: it takes {}. Its time grows very steeply from \
             there, as it does when a program tries every way, or solves one case many times.",
            timing(measured)
        ),
        Growth::Endless { input } => format!(
            "This looks like a loop that never ends, and not like a slow program: each smaller input \
             that was tried is either done at once or not at all. The smallest of those that \
             do not finish is:\n{:.400}",
            input.trim_end()
        ),
    }
}

fn timing(Timing { sizes, seconds }: &Timing) -> String {
    let sizes = Vec::from_iter(sizes.iter().map(|(name, size)| format!("{name} = {size}")));
    format!("{seconds:.2} s with {}", sizes.join(" and "))
}

/// The estimate rests on two short runs, so only its first digit is given.
fn roughly(seconds: f64) -> String {
    const HOUR: f64 = 3600.0;
    if seconds > HOUR {
        return "over an hour".to_owned();
    }
    let unit = 10_f64.powf(seconds.log10().floor().max(0.0));
    format!("roughly {} s", ((seconds / unit).round() * unit).max(1.0))
}

/// A slower machine can explain a TLE only if the program ends when it is given more time.
pub fn with_more_time(run: &RunSummary, factor: f64, tiny_input: Option<&str>) -> String {
    let given = format!("Given {factor} times the limit");
    let seconds = run.seconds;
    let outcome = match (run.verdict, tiny_input) {
        (Verdict::TimeLimit, Some(input)) => {
            let (bytes, advice) = (input.len(), advice_on_tiny(input));
            return format!(
                "{given}, it still did not finish, though the input has only {bytes} bytes. {advice}"
            );
        }
        (Verdict::TimeLimit, _) => return format!("{given}, it still did not finish."),
        _ if run.ending.is_some() => return format!("{given}, it {}.", gave(run)),
        (Verdict::Accepted, _) => format!("it gave the right answer, in {seconds:.2} s"),
        (Verdict::WrongAnswer, _) => format!("it gave a wrong answer, after {seconds:.2} s"),
        _ => format!("it finished, in {seconds:.2} s"),
    };
    format!("{given}, {outcome}. This machine may be slower than the real judge's.")
}

fn advice_on_tiny(input: &str) -> &'static str {
    // A few digits cannot set a loop's length, as a number such as 40 can. They can be a puzzle's board.
    if input.split_whitespace().all(|word| word.trim_start_matches('-').len() == 1) {
        return "Look for a loop that never ends, or for a search through very many states.";
    }
    "Look for a loop that never ends, or for work that grows with a number's value."
}

pub fn under_pypy(outcome: &UnderPyPy) -> String {
    match outcome {
        UnderPyPy::NotInstalled => {
            "PyPy is worth installing: it often runs such a program several \
            times faster, and many judges offer it. No working `pypy3` was found on PATH."
                .to_owned()
        }
        UnderPyPy::DoesNotCompile => {
            "It does not compile under the PyPy on this machine.".to_owned()
        }
        UnderPyPy::FailsToo(verdict) => {
            format!("Under PyPy it fails this case too, with {verdict}.")
        }
        UnderPyPy::FailsAnother { verdict, case } => format!(
            "Under PyPy it passes this case, but gets {verdict} on the case `{case}`. To see that, \
             add --language pypy3."
        ),
        UnderPyPy::Passes { seconds, other_cases } => format!(
            "Under PyPy it passes this case{}, in at most {seconds:.2} s. Judge it with --language \
             pypy3, and submit it as PyPy3.",
            if *other_cases > 0 { format!(" and {other_cases} more") } else { String::new() }
        ),
    }
}
