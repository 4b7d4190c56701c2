//! What is wrong and where, shown with the description's line and a caret.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

/// How many characters of a long line are shown before the caret, and from it on.
const EXCERPT: usize = 100;

/// A place in a description. All three count from 0, the last two in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub line: usize,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn to(self, last: Span) -> Span {
        Span { end: last.end, ..self }
    }

    pub fn slip<T>(self, message: impl Into<String>) -> Result<T, Slip> {
        Err(Slip { span: self, message: message.into() })
    }
}

/// A mistake in a description, or the part of one that an input breaks.
#[derive(Clone, Debug)]
pub struct Slip {
    pub span: Span,
    pub message: String,
}

/// A slip, ready to be shown.
#[derive(Clone, Debug)]
pub struct Error(String);

impl Error {
    pub(crate) fn in_description(source: &str, Slip { span, message }: Slip) -> Error {
        Error(format!("line {}: {message}\n{}", span.line + 1, quote(source, span)))
    }

    pub(crate) fn of_promise(message: String) -> Error {
        Error(format!("the statement's promise is broken: {message}."))
    }

    pub(crate) fn in_input(source: &str, line: usize, Slip { span, message }: Slip) -> Error {
        let rule = span.line + 1;
        Error(format!(
            "line {line}: {message}. Line {rule} of the description says:\n{}",
            quote(source, span)
        ))
    }
}

fn quote(source: &str, span: Span) -> String {
    let line = source.lines().nth(span.line).unwrap_or_default().replace('\t', " ");
    let part = |from: usize, to: usize| String::from_iter(line.chars().take(to).skip(from));
    let first = span.start.saturating_sub(EXCERPT);
    let last = span.start + EXCERPT;
    // Korean letters are two columns wide, so the caret is placed by width.
    let indent = " ".repeat(part(first, span.start).width());
    let carets = "^".repeat(part(span.start, span.end.min(last)).width().max(1));
    format!("    {}\n    {indent}{carets}", part(first, last).trim_end())
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
