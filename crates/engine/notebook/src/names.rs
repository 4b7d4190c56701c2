//! The names, titles and tags that a learner types.
//!
//! A name becomes a folder and a page. Some file systems ignore letter case, and Hangul can be typed
//! as whole syllables or as their parts, so each name is first brought to one spelling.

use anyhow::{ensure, Result};
use studylog_base::{ProblemId, Site};
use unicode_normalization::UnicodeNormalization;

use crate::checksum::checksum;

const LONGEST_NAME: usize = 40;

/// The one spelling of a text, for comparing.
pub fn folded(text: &str) -> String {
    text.trim().to_lowercase().nfc().collect()
}

/// The text with its Hangul in whole syllables.
pub(crate) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Git for Windows checks out nothing of a repository that has one file with such a name.
pub(crate) fn is_refused_by_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port = ["com", "lpt"].iter().any(|port| {
        let number = stem.strip_prefix(port).unwrap_or_default();
        number.chars().count() == 1 && number.starts_with(char::is_numeric)
    });
    let is_device = is_port || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*stem);
    let has_bad_character = name.contains(|c: char| c.is_control() || "<>:\"\\|?*".contains(c));
    is_device || has_bad_character || name.ends_with(['.', ' '])
}

/// A slug names a crate too, so it is kept to what is safe there.
pub fn slug(text: &str) -> Result<String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_slug = text.split('-').all(|word| !word.is_empty() && word.chars().all(is_plain));
    ensure!(
        is_slug && text.len() <= LONGEST_NAME,
        "use at most {LONGEST_NAME} lower-case letters, digits and single hyphens, such as `off-by-one`"
    );
    Ok(text.to_owned())
}

/// `BFS 실수` becomes `bfs-실수`.
pub fn record_name(typed: &str) -> Result<String> {
    let name = Vec::from_iter(folded(typed).split_whitespace()).join("-");
    let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
    ensure!(
        name.split('-').all(is_word) && name.chars().count() <= LONGEST_NAME,
        "use at most {LONGEST_NAME} letters, digits and single hyphens, such as `off-by-one` or `범위-실수`"
    );
    Ok(name)
}

/// The same, for a name that a record is to get.
pub fn new_record_name(typed: &str) -> Result<String> {
    let name = record_name(typed)?;
    ensure!(!is_refused_by_windows(&name), "Windows allows no folder of that name; try `{name}-1`");
    Ok(name)
}

/// `name` with four characters that depend on `contents`, as in `attempt-2-9f3c`.
pub(crate) fn with_suffix(name: &str, contents: &[&[u8]]) -> String {
    format!("{name}-{:04x}", checksum(contents) & 0xffff)
}

pub(crate) fn without_suffix(name: &str) -> &str {
    let is_suffix = |part: &str| part.len() == 4 && part.chars().all(|c| c.is_ascii_hexdigit());
    match name.rsplit_once('-') {
        Some((start, suffix)) if is_suffix(suffix) => start,
        _ => name,
    }
}

/// The one of `known` that is meant. Its suffix may be left out, if no other name then is the same.
pub fn find<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = record_name(typed).unwrap_or(typed.to_owned());
    if let Some(exact) = known.iter().find(|&&it| it == typed || it == name) {
        return Some(exact);
    }
    let mut alike = known.iter().filter(|it| without_suffix(it) == name);
    let first = alike.next()?;
    alike.next().is_none().then_some(first)
}

/// The name of a problem's folder and chapter: `1697`, or `cf-4a` for `cf:4A`.
///
/// A site's name starts with a letter and has no hyphen, so two problems never share one. The
/// slashes of an id such as `koi:2025/1/elem/1` become plus signs.
pub fn stem_of(problem: &ProblemId) -> Result<String> {
    if let Some(number) = problem.boj_number() {
        return Ok(number.to_string());
    }
    let site = folded(&problem.prefix);
    let id = folded(&problem.id);
    let is_site = site.starts_with(char::is_alphabetic) && site.chars().all(char::is_alphanumeric);
    let is_id = id.split('/').all(|part| part.ends_with(char::is_alphanumeric))
        && id.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    let stem = format!("{site}-{}", id.replace('/', "+"));
    ensure!(
        problem.site() != Site::Boj && is_site && is_id && stem.chars().count() <= 60,
        "{:?} cannot name a problem in a log. Use a BOJ number, or SITE:ID such as cf:4A or \
         class:two-sum, in at most 60 letters, digits, hyphens, dots, slashes and underscores",
        problem.to_string()
    );
    Ok(stem)
}

/// The problem whose folder has this name, if it is one that [`stem_of`] gives.
pub(crate) fn id_of(stem: &str) -> Option<ProblemId> {
    let id = ProblemId::new(&stem.replacen('-', ":", 1).replace('+', "/"));
    stem_of(&id).is_ok_and(|again| again == stem).then_some(id)
}

/// The runs of letters and of digits in a name. A number sorts before any word.
pub(crate) type Order = Vec<(Option<String>, Option<u128>)>;

/// Sorts chapters: BOJ's come first, and then each site's, with `cf-4a` before `cf-10a`.
pub(crate) fn order_of(stem: &str) -> Order {
    let is_digit = |byte: &u8| byte.is_ascii_digit();
    let mut key = Vec::new();
    for run in stem.as_bytes().chunk_by(|one, next| is_digit(one) == is_digit(next)) {
        let run = String::from_utf8_lossy(run);
        match run.parse() {
            Ok(number) => key.push((None, Some(number))),
            Err(_) => key.push((Some(run.into_owned()), None)),
        }
    }
    key
}

fn one_line(kind: &str, text: &str, longest: usize) -> Result<String> {
    let text: String = text.trim().nfc().collect();
    ensure!(!text.contains(char::is_control), "a {kind} is one line, without control characters");
    let is_in_range = (1..=longest).contains(&text.chars().count());
    ensure!(is_in_range, "a {kind} has from 1 to {longest} characters");
    Ok(text)
}

pub fn title(text: &str) -> Result<String> {
    one_line("title", text, 200)
}

pub fn tag(text: &str) -> Result<String> {
    one_line("tag", text, 60)
}

pub fn remark(text: &str) -> Result<String> {
    one_line("remark", text, 300)
}

pub fn link(text: &str) -> Result<String> {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    let has_blank = text.contains(|c: char| c.is_whitespace() || c.is_control());
    ensure!(is_web && !has_blank, "a link starts with https:// or http://, and has no spaces");
    Ok(text.to_owned())
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn windows_refuses_devices_with_any_extension_and_some_characters() {
        for name in ["aux", "CON.py", "nul.tar.gz", "com1", "lpt9.in", "com²", "a:b.h", "a?", "a."]
        {
            assert!(is_refused_by_windows(name), "{name}");
        }
        for name in ["aux-1", "console.py", "com", "com10", "a.aux", "실수"] {
            assert!(!is_refused_by_windows(name), "{name}");
        }
    }

    #[test]
    fn a_suffix_may_be_left_out_where_that_is_not_ambiguous() {
        let known = ["attempt-1-9f3c", "attempt-2-00aa", "attempt-2-bb11", "fix", "fix-cafe"];
        assert_eq!(find("Attempt 1", &known), Some("attempt-1-9f3c"));
        assert_eq!(find("fix", &known), Some("fix"));
        assert_eq!([find("attempt-2", &known), find("attempt", &known)], [None, None]);
    }

    #[test]
    fn chapters_sort_by_site_and_number() {
        let sorted = ["999", "1525-puzzle", "10000", "cf-4a", "cf-4b", "cf-10a", "swea-1"];
        let mut stems = sorted;
        stems.reverse();
        stems.sort_by_key(|stem| order_of(stem));
        assert_eq!(stems, sorted);
    }
}
