//! Reads the output under test, for a checker. It may hold anything, so every step can fail.

use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

pub struct Output<'a> {
    words: SplitAsciiWhitespace<'a>,
}

impl<'a> Output<'a> {
    pub fn new(text: &'a str) -> Output<'a> {
        Output { words: text.split_ascii_whitespace() }
    }

    /// `what` names the word for a message, such as "the length".
    pub fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.words.next().ok_or_else(|| format!("the output ends where {what} should be"))
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
        let word = self.word(what)?;
        let (least, greatest) = (range.start(), range.end());
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ if least == greatest => Err(format!("{what} should be {least}, not `{word:.40}`")),
            _ => Err(format!("{what} should be from {least} to {greatest}, not `{word:.40}`")),
        }
    }

    /// For a part of the answer that has only one right value.
    pub fn expect(&mut self, what: &str, right: i64) -> Result<(), String> {
        self.number(what, right..=right).map(drop)
    }

    pub(crate) fn expect_end(&mut self) -> Result<(), String> {
        match self.words.next() {
            Some(word) => {
                Err(format!("the output should have ended, but goes on with `{word:.40}`"))
            }
            None => Ok(()),
        }
    }
}
