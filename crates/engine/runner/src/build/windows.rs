//! Finds code that is right at a judge, which runs on Linux, but means something else on Windows.
//!
//! Such a program could fail here through no fault of its own, so it gets no verdict at all.

use anyhow::{bail, Result};
use studylog_base::text::is_in_name;
use studylog_base::Language;

use crate::companions::with_companions;
use crate::source::Source;

/// These words make up the name of an integer type, or of `long double`.
const TYPE_WORDS: [&str; 5] = ["long", "int", "signed", "unsigned", "double"];
/// These take or return a `long`.
const NAMES_FOR_LONG: [&str; 10] = [
    "LONG_MAX",
    "LONG_MIN",
    "ULONG_MAX",
    "atol",
    "labs",
    "stol",
    "stoul",
    "__builtin_clzl",
    "__builtin_ctzl",
    "__builtin_popcountl",
];
const FORMATS_FOR_LONG: [&str; 3] = ["%ld", "%li", "%lu"];

pub fn ensure_same_meaning(source: &Source) -> Result<()> {
    let files = with_companions(source)?;
    // A contest's checker includes this library, which is written for Windows too.
    files.iter().filter(|file| file.name != "testlib.h").try_for_each(check_file)
}

fn check_file(source: &Source) -> Result<()> {
    let file = &source.name;
    for (number, line) in (1..).zip(source.code().lines()) {
        // `preamble.cjs` gives JavaScript that file.
        if source.language != Language::JavaScript && line.contains("/dev/stdin") {
            bail!(
                "line {number} of {file} opens /dev/stdin, which Windows lacks. Read standard \
                 input itself, which works at the judge too"
            );
        }
        if !source.language.is_c_or_cpp() {
            continue;
        }
        if let Some(word) = use_of_long(line) {
            bail!(
                "line {number} of {file} has `{word}`, but a `long` has 32 bits on Windows and 64 \
                 at the judge. Use `long long`, with `1LL`, `%lld` and `stoll`, which are the same \
                 on both"
            );
        }
    }
    Ok(())
}

fn use_of_long(line: &str) -> Option<&str> {
    if let Some(format) = FORMATS_FOR_LONG.iter().find(|format| line.contains(*format)) {
        return Some(format);
    }
    // The pieces are by turns outside quotes and between them.
    let code = line.split('"').step_by(2);
    let is_punctuation = |letter: char| !is_in_name(letter) && !" \t.".contains(letter);
    for phrase in code.flat_map(|piece| piece.split(is_punctuation)) {
        let words = Vec::from_iter(phrase.split_whitespace());
        let mut types = words.split(|word| !TYPE_WORDS.contains(word));
        if types.any(is_plain_long) {
            return Some("long");
        }
        let mut others = words.into_iter();
        if let Some(word) = others.find(|it| NAMES_FOR_LONG.contains(it) || is_long_literal(it)) {
            return Some(word);
        }
    }
    None
}

fn is_plain_long(words: &[&str]) -> bool {
    let longs = words.iter().filter(|&&word| word == "long").count();
    longs == 1 && !words.contains(&"double")
}

/// Such as `1L` or `1ul`, but not `1LL` or `1.0L`.
fn is_long_literal(word: &str) -> bool {
    let digits = word.trim_end_matches(['l', 'L', 'u', 'U']);
    let is_hexadecimal = digits.to_lowercase().starts_with("0x");
    let is_decimal = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_hexadecimal || is_decimal) && word.matches(['l', 'L']).count() == 1
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn every_way_to_use_a_long_is_found() {
        for (line, word) in [
            ("long total = 0;", "long"),
            ("pair<long,long> best;", "long"),
            ("long long f(long long a, unsigned long int b)", "long"),
            ("#define int long", "long"),
            ("return 1L<<40;", "1L"),
            ("mask = 0xFFul * x;", "0xFFul"),
            ("printf(\"%ld\\n\", total);", "%ld"),
            ("auto x = std::stol(text);", "stol"),
        ] {
            assert_eq!(use_of_long(line), Some(word), "{line}");
        }
    }

    #[test]
    fn what_is_the_same_on_both_systems_passes() {
        for line in [
            "typedef unsigned long long int ull; long double x = 1.0L + 1e9L;",
            "#define int long long",
            "pair<long long,long long> longest = {1LL << 40, 0x3full * 2};",
            "printf(\"too long: %lld %lf %Lf\", l, L1, LLONG_MAX);",
        ] {
            assert_eq!(use_of_long(line), None, "{line}");
        }
    }

    #[test]
    fn only_javascript_may_open_its_input_by_name() {
        let judged = |language| {
            let code = b"\nread('/dev/stdin')".to_vec();
            ensure_same_meaning(&Source::in_memory("a".to_owned(), language, code))
        };
        assert!(judged(Language::JavaScript).is_ok());
        assert!(judged(Language::Python).unwrap_err().to_string().starts_with("line 2 of a"));
    }
}
