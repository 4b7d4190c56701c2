//! How a run failed to end normally, in a judge's terms: a verdict, and a few words for the learner.

use studylog_base::{Language, Limits, Verdict};
use studylog_system::{stack_cap, CrashCause, Ending, Exit, Os, Usage, OS};

use crate::program::Program;

/// How Java and Node.js say that they have filled the heap which they were given.
const FULL_HEAP: [&str; 2] = ["java.lang.OutOfMemoryError", "JavaScript heap out of memory"];

const FULL_STACK_IN_NODE: &str = "Maximum call stack size exceeded";

/// How each language says that it was refused memory, or that a recursion went too deep.
const EXHAUSTION: [&str; 16] = [
    "MemoryError",
    "RecursionError",
    "into an index-sized integer",
    "std::bad_alloc",
    "std::bad_array_new_length",
    "std::length_error",
    "memory allocation of",
    "capacity overflow",
    "has overflowed its stack",
    "java.lang.StackOverflowError",
    FULL_STACK_IN_NODE,
    "Invalid array length",
    "Invalid string length",
    "Invalid typed array length",
    "Maximum BigInt size exceeded",
    "Array buffer allocation failed",
];

/// How Python, Java and Rust say that a thread has died, though the program may end with status 0.
const DEAD_THREAD: [&str; 2] = ["Exception in thread ", " panicked at "];

/// What Python raises if a program asks for more stack than the machine's hard limit.
const REFUSED_LIMIT: [&str; 2] =
    ["not allowed to raise maximum limit", "current limit exceeds maximum limit"];
/// `large_stack.py` prints these words.
const RECURSION_CUT_SHORT: &str = "Python stopped this recursion before the limit";

#[derive(Clone, Debug)]
pub struct Fault {
    /// It is `Unchecked` if this machine allows the program less stack than a judge would, if it cannot
    /// measure the program's time, or if the program was stopped for its debug output.
    pub verdict: Verdict,
    /// These words complete the sentence "The program …".
    pub description: String,
    /// Whether something else on the machine could have caused it, so that it needs a second run.
    pub is_doubtful: bool,
    /// Whether the input was too much for the program's time, memory or stack.
    pub is_exhausted: bool,
    /// Whether it was stopped by the clock, because the system does not report CPU time.
    pub is_untimed: bool,
    /// `None` unless the program ended by itself.
    pub exit_status: Option<i32>,
}

impl Fault {
    /// Such a run is slow to repeat.
    pub fn is_time_or_memory(&self) -> bool {
        self.is_untimed || matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// A judge goes by the exit status alone. But a helper whose thread has died has not printed all
    /// that it meant to, and so must not be believed.
    pub(crate) fn of_dead_thread(stderr: &str) -> Option<Fault> {
        if !has_dead_thread(stderr) {
            return None;
        }
        let fault = Fault::despite_status_0("crashed in one of its threads".to_owned());
        Some(Fault { is_exhausted: says_any(stderr, &EXHAUSTION), ..fault })
    }

    pub(crate) fn despite_status_0(description: String) -> Fault {
        Fault {
            verdict: Verdict::RuntimeError,
            description,
            is_doubtful: false,
            is_exhausted: false,
            is_untimed: false,
            exit_status: Some(0),
        }
    }

    /// The fault of a run whose `usage` is past the time limit.
    pub fn of_time(limits: Limits, usage: Usage) -> Fault {
        Fault {
            verdict: Verdict::TimeLimit,
            description: time_in_words(limits, usage.cpu.as_secs_f64() <= limits.seconds),
            is_doubtful: true,
            is_exhausted: true,
            is_untimed: false,
            exit_status: None,
        }
    }

    /// `None` if the program ended normally.
    pub(crate) fn of(program: &Program, exit: &Exit, stderr: &str) -> Option<Fault> {
        let megabytes = program.limits.megabytes;
        let has_filled_heap = program.heap_megabytes().is_some() && says_any(stderr, &FULL_HEAP);
        let (verdict, description) = match &exit.ending {
            Ending::Exited(0) => return None,
            Ending::OutOfTime => (Verdict::TimeLimit, time_in_words(program.limits, false)),
            Ending::Idle => (Verdict::TimeLimit, time_in_words(program.limits, true)),
            Ending::Untimed => {
                let seconds = exit.usage.time().as_secs_f64();
                (Verdict::Unchecked, format!("was stopped after {seconds:.1} s by the clock"))
            }
            Ending::OutOfMemory => (Verdict::MemoryLimit, format!("used over {megabytes} MB")),
            Ending::TooMuchOutput => (Verdict::OutputLimit, "printed far too much".to_owned()),
            _ if has_filled_heap => (Verdict::MemoryLimit, "filled its heap".to_owned()),
            _ if has_met_stack_cap(program, exit, stderr) => (Verdict::Unchecked, stack_in_words()),
            Ending::Exited(code) => (Verdict::RuntimeError, format!("exited with status {code}")),
            Ending::Crashed(crash) => (Verdict::RuntimeError, crash.description.clone()),
        };

        let was_killed = has_crashed_by(CrashCause::Outside, exit);
        // C says nothing of a full stack, but by then it holds nearly all its memory.
        let is_nearly_full = exit.usage.peak_bytes > (megabytes << 20) / 10 * 9;
        let is_exhausted = match verdict {
            Verdict::RuntimeError => is_nearly_full || says_any(stderr, &EXHAUSTION),
            Verdict::OutputLimit => false,
            _ => true,
        };
        let exit_status = match exit.ending {
            Ending::Exited(status) => Some(status),
            _ => None,
        };
        let is_doubtful = was_killed || verdict == Verdict::TimeLimit;
        let is_untimed = exit.ending == Ending::Untimed;
        Some(Fault { verdict, description, is_doubtful, is_exhausted, is_untimed, exit_status })
    }
}

fn time_in_words(Limits { seconds, .. }: Limits, was_idle: bool) -> String {
    if was_idle {
        return format!("slept or waited for over {seconds} s");
    }
    format!("used over {seconds} s of CPU time")
}

fn stack_in_words() -> String {
    if OS == Os::Windows {
        return "needed more stack than Windows gives it".to_owned();
    }
    let megabytes = stack_cap().unwrap_or_default() >> 20;
    format!("needed more stack, which this machine limits to {megabytes} MB (`ulimit -Hs`)")
}

fn has_crashed_by(cause: CrashCause, exit: &Exit) -> bool {
    matches!(&exit.ending, Ending::Crashed(crash) if crash.cause == cause)
}

pub fn has_dead_thread(stderr: &str) -> bool {
    says_any(stderr, &DEAD_THREAD)
}

fn says_any(stderr: &str, messages: &[&str]) -> bool {
    messages.iter().any(|words| stderr.contains(words))
}

/// Whether a crash may come from this machine's limit on the stack, and not from the program.
fn has_met_stack_cap(program: &Program, exit: &Exit, stderr: &str) -> bool {
    let Some(cap) = stack_cap() else { return false };
    if says_any(stderr, &REFUSED_LIMIT) || stderr.contains(RECURSION_CUT_SHORT) {
        return true;
    }
    if !program.is_short_of_stack() {
        return false;
    }
    match program.language {
        Language::Rust => {
            stderr.contains("thread 'main'") && stderr.contains("overflowed its stack")
        }
        Language::JavaScript if OS == Os::Windows && stderr.contains(FULL_STACK_IN_NODE) => true,
        // PyPy lowers its own limit on recursion to fit the stack.
        Language::PyPy if stderr.contains("RecursionError") => exit.usage.peak_bytes > cap / 2,
        _ => has_crashed_by(CrashCause::MaybeTheStack, exit),
    }
}
