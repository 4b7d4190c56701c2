//! Parses the letters that a text or a grid may have, such as `"A-Za-z#"`.

use super::tokens::Token;
use crate::error::Slip;
use crate::syntax::{Bounds, Cell, Spelling};

/// What statements put between the two ends of a range, in place of a hyphen.
const PASTED_DASHES: &str = "‐‑‒–—―−－~∼〜～…";

/// A `-` makes a range only between two letters or digits, so `"+-*/"` is four signs.
pub fn letters(quoted: Token) -> Result<Cell, Slip> {
    refuse_pasted_range(quoted)?;
    let Token { text, span, .. } = quoted;
    let letters: Vec<_> = text.chars().collect();
    let mut ranges = Vec::new();
    let mut rest = &letters[..];
    loop {
        let (first, last, length) = match *rest {
            [first, '-', last, ..] if first.is_alphanumeric() && last.is_alphanumeric() => {
                (first, last, 3)
            }
            [first, '.', '.', last, ..] if could_be_range(first, last) => {
                return span.slip(format!("a range of letters is written \"{first}-{last}\""));
            }
            [only, ..] => (only, only, 1),
            [] => break,
        };
        if first > last || !(first..=last).all(char::is_alphanumeric) && first != last {
            return span
                .slip(format!("`{first}-{last}` is not a range; write them as in \"A-Za-z\""));
        }
        ranges.push(Bounds::constant(first as i128, last as i128, span));
        rest = &rest[length..];
    }
    if ranges.is_empty() || text.contains(char::is_control) {
        return span.slip("list the letters that may be used, as in \"a-z\" or \"#.\"");
    }
    Ok(Cell { ranges, spelling: Spelling::Letter })
}

/// `"a–z"` looks like a range, but would be three letters.
pub fn refuse_pasted_range(quoted: Token) -> Result<(), Slip> {
    let letters = Vec::from_iter(quoted.text.chars().filter(|letter| *letter != ' '));
    for &[first, dash, last] in letters.array_windows() {
        if PASTED_DASHES.contains(dash) && could_be_range(first, last) {
            return quoted.span.slip(format!(
                "`{dash}` makes no range; type a hyphen, as in \"{first}-{last}\", or put the sign last"
            ));
        }
    }
    Ok(())
}

fn could_be_range(first: char, last: char) -> bool {
    first < last && (first..=last).all(char::is_alphanumeric)
}
