//! Runs a solution that is a function, so that it looks like any other program from outside.
//!
//! Each language has a *wrapper*, in the crate's `wrappers` folder. It reads one JSON value from each
//! line of the input, calls the function, and prints a report on a line of its own. All else on standard
//! output is the program's debug output. The reports are:
//!
//! | Report | Means |
//! |---|---|
//! | `returned 1200 [1,2]` | The microseconds that went on passing values, and the result |
//! | `fit`, `unfit` | The input was empty, and the function is there, or it is not |
//! | `mismatch` | The arguments are not of the types that the function declares |
//! | `lacks numpy` | The program needs a library that the site has, and this machine has not |
//!
//! An input must be spelled as [`json::input_of`] does. A wrapper that cannot see the function's types
//! gets the signature's as its arguments: the function's name, the result's type, and the parameters'.

pub(crate) mod c_call;
mod c_declaration;
mod refusal;
mod spelling;

use std::borrow::Cow;
use std::time::Duration;

use anyhow::{bail, Result};
use studylog_base::function::{json, Function};
use studylog_base::text::visible;
use studylog_base::Verdict;

pub use refusal::ensure_callable;

use crate::fault::Fault;
use crate::source::Source;

/// A report starts with this. JSON escapes the second byte, so no result holds it.
const MARK: &[u8] = b"\n\x1estudylog:";
/// How much of the end of a debug output is kept.
const DEBUG_OUTPUT_KEPT: usize = 1 << 20;
/// The site's tests surely have inputs of at most this many bytes. A program that floods its output on
/// such an input would do so at the site too.
const LONGEST_SHORT_INPUT: usize = 1000;
/// The most that the slowest wrapper takes for a byte of input, with room to spare.
const PASSING_TIME_FOR_A_BYTE: Duration = Duration::from_nanos(250);
/// The result's size is not known beforehand, so it gets a fixed time.
const PASSING_TIME_FOR_THE_RESULT: Duration = Duration::from_millis(500);

/// The sites do not state the size of their stack. This many megabytes is 16 times Linux's default.
const LEAST_STACK: u64 = 128;

/// What a built program needs to know of its wrapper.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wrapper {
    /// The name of the learner's file.
    pub file: String,
    /// Whether it reads the right answer after the arguments, to learn the length of a C array.
    pub needs_answer: bool,
    /// Whether it is Java that has `==` between objects, which may be strings.
    pub compares_objects: bool,
}

/// A wrapper's standard output, taken apart.
pub(crate) struct Printed {
    pub debug_output: String,
    /// `None` if the program ended before the wrapper could report.
    report: Option<Vec<u8>>,
}

impl Printed {
    pub fn of(mut stdout: Vec<u8>) -> Printed {
        let mut report = None;
        if let Some(start) = stdout.windows(MARK.len()).rposition(|bytes| bytes == MARK) {
            let rest = &stdout[start + MARK.len()..];
            let length = rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
            report = Some(rest[..length].to_vec());
            stdout.drain(start..stdout.len().min(start + MARK.len() + length + 1));
        }
        let kept = &stdout[stdout.len().saturating_sub(DEBUG_OUTPUT_KEPT)..];
        Printed { debug_output: visible(kept).into_owned(), report }
    }

    fn details_of(&self, kind: &str) -> Option<&[u8]> {
        self.report.as_ref()?.strip_prefix(kind.as_bytes())?.strip_prefix(b" ")
    }

    /// The time that was not the program's, and the result.
    pub fn returned(&self) -> Option<(Duration, &[u8])> {
        let mut parts = self.details_of("returned")?.splitn(2, |&byte| byte == b' ');
        let microseconds = str::from_utf8(parts.next()?).ok()?.parse().ok()?;
        Some((Duration::from_micros(microseconds), parts.next()?))
    }

    pub fn is_unfit(&self) -> bool {
        self.details_of("unfit").is_some()
    }
}

impl Wrapper {
    pub fn input<'a>(&self, input: &'a str, expected: Option<&str>) -> Cow<'a, str> {
        let needed = expected.filter(|_| self.needs_answer);
        match needed.and_then(|answer| json::arguments(answer).ok()) {
            Some(answer) => Cow::Owned(input.to_owned() + &json::input_of(&answer)),
            None => Cow::Borrowed(input),
        }
    }

    /// A run may go on for this long past its limit, since only its report tells whose time that was.
    pub fn most_passing_time(input: &str) -> Duration {
        PASSING_TIME_FOR_THE_RESULT + PASSING_TIME_FOR_A_BYTE * input.len() as u32
    }

    /// How much a site lets a function print is not known, and its long inputs may be milder than ours.
    pub fn excuse_debug_output(fault: &mut Fault, input: &str) {
        if fault.verdict == Verdict::OutputLimit && input.len() > LONGEST_SHORT_INPUT {
            fault.verdict = Verdict::Unchecked;
        }
    }

    /// A function that could not be called has shown nothing, and so gets no verdict.
    pub fn ensure_called(&self, printed: &Printed, input: &str) -> Result<()> {
        let file = &self.file;
        if let Some(library) = printed.details_of("lacks") {
            let library = visible(library);
            bail!("{file} uses `{library}`, which the site offers, but this machine lacks");
        }
        if printed.details_of("mismatch").is_some() {
            bail!("the function in {file} cannot take these arguments:\n{:.400}", input.trim_end());
        }
        Ok(())
    }
}

/// A function's stack is well under its memory, so that an endless recursion soon ends as a crash.
/// Unlike an MLE, a crash is shrunk and names a line.
pub(crate) fn stack_megabytes(memory_megabytes: u64) -> u64 {
    (memory_megabytes / 8).max(LEAST_STACK).min(memory_megabytes)
}

/// The words that tell a wrapper what to call.
pub(crate) fn wrapper_arguments(function: &Function) -> Vec<String> {
    let mut words = vec![function.name().to_owned()];
    if let Some(signature) = &function.signature {
        words.push(signature.returns.to_string());
        words.extend(signature.parameters.iter().map(|parameter| parameter.of_type.to_string()));
    }
    words
}

/// The compile error for a program that compiles, but has no function that can be called as the site does.
pub(crate) fn unfit(source: &Source, function: &Function) -> Result<String> {
    let (file, name) = (&source.name, function.name());
    let Some(signature) = &function.signature else {
        bail!(
            "{file} has no function `{name}` that studylog can call. Check its name against the \
             site's template. If the problem reads standard input, judge it under a name like my:1"
        );
    };
    let expected = spelling::declaration(signature, function.is_leetcode_style(), source.language);
    Ok(format!("{file} has no function that fits the signature. It must be:\n\n{expected}"))
}

/// Whether the program has its own class or struct of this name.
pub(crate) fn defines(source: &Source, name: &str) -> bool {
    let code = source.code().replace('{', " { ");
    let words = Vec::from_iter(code.split_whitespace());
    words.windows(3).any(|it| ["class", "struct"].contains(&it[0]) && it[1..] == [name, "{"])
}
