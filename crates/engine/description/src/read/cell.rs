//! Reads one number, letter, word or text, and says what was expected if it is something else.

use crate::domain::Domain;
use crate::error::Slip;
use crate::print::write_cell;
use crate::syntax::{Field, Spelling, Text};
use crate::value::Value;

pub fn read(field: &Field, domain: &Domain, word: &str) -> Result<i64, Slip> {
    let cell = match &field.cell.spelling {
        Spelling::Integer => integer(word),
        Spelling::Decimal { places } => decimal(word, *places),
        Spelling::Letter => word.parse::<char>().ok().map(|letter| letter as i64),
        Spelling::Word(words) => words.iter().position(|it| it == word).map(|index| index as i64),
    };
    match cell.filter(|&cell| domain.contains(cell)) {
        Some(cell) => Ok(cell),
        None => field.span.slip(format!("`{word:.40}` is not {}", expected(field, domain))),
    }
}

pub fn text(
    field: &Field,
    text: &Text,
    domain: &Domain,
    lengths: &Domain,
    found: &str,
) -> Result<Value, Slip> {
    let value = letters(field, domain, found)?;
    if !lengths.contains(value.len() as i64) {
        return text.length.span().slip(format!("`{found:.40}` is {} long", value.len()));
    }
    if text.pattern.as_ref().is_some_and(|pattern| !pattern.matches(found)) {
        return field.span.slip(format!("`{found:.40}` does not match the pattern"));
    }
    Ok(value)
}

pub fn letters(field: &Field, domain: &Domain, text: &str) -> Result<Value, Slip> {
    let mut letters = Vec::with_capacity(text.len());
    for letter in text.chars() {
        if !domain.contains(letter as i64) {
            return field.span.slip(format!("{letter:?} is not one of the letters"));
        }
        letters.push(letter as i64);
    }
    Ok(Value::List(letters))
}

/// `+7`, `007` and `-0` are refused. Where such a form matters, the field is a text.
fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_plain = word == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
    word.parse().ok().filter(|_| is_plain)
}

/// In units of its last place. It may have fewer places than that.
pub fn decimal(word: &str, places: u32) -> Option<i64> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let width = places as usize;
    let is_plain = whole == "-0" || integer(whole).is_some();
    let scaled = format!("{whole}{fraction:0<width$}").parse().ok();
    scaled.filter(|_| is_plain && fraction.len() <= width)
}

fn expected(field: &Field, domain: &Domain) -> String {
    let spelling = &field.cell.spelling;
    let spell = |cell| {
        let mut text = String::new();
        write_cell(&mut text, spelling, cell);
        text
    };
    let range = |&(low, high): &(i64, i64)| match high {
        _ if low == high => spell(low),
        i64::MAX => format!("{}..", spell(low)),
        _ => format!("{}..{}", spell(low), spell(high)),
    };
    let ranges = Vec::from_iter(domain.ranges().iter().map(range)).join(" | ");
    match spelling {
        Spelling::Integer => format!("an integer in {ranges}"),
        Spelling::Decimal { places } => format!("a number in {ranges} with up to {places} places"),
        Spelling::Letter => format!("one of the letters {ranges}"),
        Spelling::Word(words) => format!("`{}`", words.join("` or `")),
    }
}
