//! A function's case, shown as a call and what it should return.

use studylog_base::function::json::spaced;
use studylog_base::function::Function;
use studylog_judge::Counterexample;

use super::block::{block, indented};
use super::difference;
use super::styled::{Styled, BAD, GOOD};

/// Results that are longer than this get lines of their own, one above the other.
const LONGEST_IN_A_SENTENCE: usize = 30;

pub fn add_failure(page: &mut Styled, function: &Function, failure: &Counterexample) {
    indented(page, &function.call(&failure.case.input));
    let expected = failure.case.expected.as_deref().map(spaced);
    let actual = failure.ending.is_none().then(|| spaced(&failure.actual));
    let is_long = |result: &String| result.chars().count() > LONGEST_IN_A_SENTENCE;
    if expected.iter().chain(&actual).any(is_long) {
        expected.iter().for_each(|expected| block(page, "should return", expected));
        actual.iter().for_each(|actual| block(page, "but returned", actual));
        if let (Some(found), Some(expected), Some(actual)) = (&failure.difference, expected, actual)
        {
            difference::add(page, found, [&expected, &actual]);
        }
        return;
    }
    let Some(expected) = expected else { return };
    page.add("should return ");
    page.add_in(GOOD, &expected);
    if let Some(actual) = actual {
        page.add(", but returned ");
        page.add_in(BAD, &actual);
    }
    page.add(".\n");
}
