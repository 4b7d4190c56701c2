//! The place where two answers first differ, and what each has there.

use std::fmt::{self, Display};

use crate::answer::{lines, Place, Word};
use crate::excerpt::Excerpt;

/// How many characters of a long word are shown.
const WORD_SHOWN: usize = 40;

#[derive(Clone, Debug)]
pub struct Difference {
    /// Such as "on line 2, word 3".
    place: String,
    is_at_the_start: bool,
    expected: String,
    actual: String,
    /// The lines around the place: in the expected answer, and in the actual one.
    pub excerpts: Box<[Excerpt; 2]>,
}

impl Difference {
    /// `words` are the first that differ. `None` stands for the end of an answer.
    pub(crate) fn between(answers: [&str; 2], words: [Option<Word>; 2]) -> Option<Difference> {
        // If one line has a word too many, the other answer is on its next line already.
        let place = words.iter().flatten().map(|word| word.place).min()?;
        let [expected, actual] = words.map(|word| word.map(|word| word.text));
        let pairs = expected.unwrap_or_default().chars().zip(actual.unwrap_or_default().chars());
        let shared = pairs.take_while(|(one, other)| one == other).count();
        let skipped = shared.saturating_sub(WORD_SHOWN / 2);
        let mut place_in_words = format!("on line {}", place.line);
        if place.word > 1 {
            place_in_words += &format!(", word {}", place.word);
        }
        if skipped > 0 {
            place_in_words += &format!(", character {}", shared + 1);
        }
        Some(Difference {
            place: place_in_words,
            is_at_the_start: place == Place { line: 1, word: 1 } && skipped == 0,
            expected: in_words(expected, skipped),
            actual: in_words(actual, skipped),
            excerpts: Box::new([0, 1].map(|side| around(answers[side], words[side], shared))),
        })
    }

    /// `indices` are such as `[1][0]`. Each side is a whole array on one line, the column of that item,
    /// and the item, unless the array ends before it.
    pub(crate) fn in_arrays(
        indices: String,
        sides: [(String, usize, Option<String>); 2],
    ) -> Difference {
        let [expected, actual] = sides.each_ref().map(|(_, _, item)| match item {
            Some(item) => in_words(Some(item), 0),
            None => "the end of the array".to_owned(),
        });
        let excerpts = sides.map(|(array, column, _)| Excerpt::of(array.lines(), 1, column));
        let place = format!("at {indices}");
        Difference { place, is_at_the_start: false, expected, actual, excerpts: excerpts.into() }
    }

    /// Whether a reader sees it at once, at the very start of the two answers.
    pub fn is_at_the_start(&self) -> bool {
        self.is_at_the_start
    }
}

/// `shared` is how many characters of the word are right.
fn around(answer: &str, word: Option<Word>, shared: usize) -> Excerpt {
    let Some(Word { place, offset, .. }) = word else {
        let last_line = lines(answer).last().unwrap_or_default();
        return Excerpt::of(lines(answer), lines(answer).count().max(1), last_line.chars().count());
    };
    let line = lines(answer).nth(place.line - 1).unwrap_or_default();
    let start = line[..offset].chars().count();
    Excerpt::of(lines(answer), place.line, start + shared)
}

fn in_words(word: Option<&str>, skipped: usize) -> String {
    match word {
        None => "the end of the answer".to_owned(),
        Some("") => "a blank line or an extra space".to_owned(),
        Some("\n") => "the end of the line".to_owned(),
        Some(word) => {
            let mut rest = word.chars().skip(skipped);
            let shown: String = rest.by_ref().take(WORD_SHOWN).collect();
            let before = if skipped > 0 { "…" } else { "" };
            let after = if rest.next().is_some() { "…" } else { "" };
            format!("`{before}{shown}{after}`")
        }
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Difference { place, expected, actual, .. } = self;
        write!(f, "They first differ {place}: expected {expected}, got {actual}.")
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::answer::Comparison;

    fn first_difference(expected: &str, actual: &str) -> Option<Difference> {
        Comparison::default().first_difference(expected, actual)
    }

    #[test]
    fn each_answer_is_shown_around_its_own_place() {
        let places = |expected: &str, actual: &str| {
            let excerpts = *first_difference(expected, actual).unwrap().excerpts;
            excerpts.map(|it| format!("{}: {}^{}", it.line, it.before, it.after))
        };
        assert_eq!(places("1\n2\n34 5", "1 2 36 5"), ["3: 3^4 5", "1: 1 2 3^6 5"]);
        assert_eq!(places("1\n2", "1"), ["2: ^2", "1: 1^"]);
        assert_eq!(places("가", ""), ["1: ^가", "1: ^"]);
        let row = |middle: &str| ["가".repeat(99), "나".repeat(99)].join(middle);
        let shown = |middle| format!("1: …{}^{middle}{}…", "가".repeat(32), "나".repeat(31));
        assert_eq!(places(&row("a"), &row("b")), [shown("a"), shown("b")]);
    }

    #[test]
    fn a_difference_has_its_place() {
        let place = |expected: &str, actual: &str| {
            let sentence = first_difference(expected, actual).unwrap().to_string();
            sentence.replace("They first differ on ", "")
        };
        assert_eq!(place("1\n2 3", "1\n2 4"), "line 2, word 2: expected `3`, got `4`.");
        assert_eq!(place("1\n2\n3", "1\n2\n"), "line 3: expected `3`, got the end of the answer.");
        assert_eq!(place("1", "1\n2"), "line 2: expected the end of the answer, got `2`.");
        assert_eq!(place("1\n3", "1 2\n3"), "line 1, word 2: expected `3`, got `2`.");
        assert_eq!(
            place("1\n2", "1\n\n2"),
            "line 2: expected `2`, got a blank line or an extra space."
        );
        let row = |last: &str| "가".repeat(99) + last;
        let start = "가".repeat(20);
        assert_eq!(
            place(&row("a"), &row("b")),
            format!("line 1, character 100: expected `…{start}a`, got `…{start}b`.")
        );
    }
}
