//! All that is known of older formats. The rest of the crate sees only the present one.
//!
//! Format 1 had `problem.toml` and `record.toml`, with fewer keys, and ignored any that it did not
//! know. Its pages held their text themselves, where today's include it. Files are read as they are,
//! and a page is mended the next time that its problem changes.

use anyhow::{ensure, Result};
use serde::de::DeserializeOwned;
use serde::Deserialize;
use studylog_base::text::line_end_of;
use studylog_base::{Limits, Verdict};
use toml_edit::DocumentMut;

use crate::about::About;
use crate::change::Change;
use crate::escape::markdown;
use crate::format;
use crate::logged::LoggedProblem;
use crate::place::Place;
use crate::record::Record;
use crate::record_info::RecordInfo;

/// What format 1 wrote. These texts are ours, so where they are unchanged they can be replaced.
const BUILD_SCRIPT: &str = include_str!("../templates/format-1/build.txt");
const CHAPTER: &str = include_str!("../templates/format-1/chapter.txt");
const RECORD_PAGE: &str = include_str!("../templates/format-1/record.txt");

/// The keys of `[limits]` that came with format 2.
const NEW_LIMIT_KEYS: [&str; 3] = ["no_extra_time", "no_extra_memory", "by_language"];

pub fn read_about(text: &str) -> Result<About> {
    #[derive(Deserialize)]
    struct Old {
        title: String,
        korean_title: Option<String>,
        link: String,
        limits: Limits,
    }
    let Some(Old { title, korean_title, link, limits }) = in_format_1(text)? else {
        return format::parse(text);
    };
    Ok(About { title, korean_title, link, limits: limits.into(), ..About::default() })
}

pub fn read_record_info(text: &str) -> Result<RecordInfo> {
    #[derive(Deserialize)]
    struct Old {
        verdict: Verdict,
        source: String,
        limits: Limits,
    }
    let Some(Old { verdict, source, limits }) = in_format_1(text)? else {
        return format::parse(text);
    };
    let limits = Some(limits.into());
    Ok(RecordInfo { verdict: Some(verdict), source, limits, ..RecordInfo::default() })
}

/// `None` if the file is in another format.
fn in_format_1<Old: DeserializeOwned>(text: &str) -> Result<Option<Old>> {
    if format::version_of(text)? != 1 {
        return Ok(None);
    }
    // To ignore one of these would be to judge under the wrong limits.
    let table: toml::Table = text.parse()?;
    for key in NEW_LIMIT_KEYS {
        let is_used = table.get("limits").is_some_and(|limits| limits.get(key).is_some());
        ensure!(!is_used, "`{key}` needs `format = 2` at the top of the file");
    }
    Ok(Some(toml::from_str(text)?))
}

/// A `problem.toml` in the present format, with all that the learner has written in it.
pub fn upgraded_about(text: &str) -> Result<String> {
    if format::version_of(text)? != 1 {
        return Ok(text.to_owned());
    }
    let mut file: DocumentMut = text.parse()?;
    file["format"] = toml_edit::value(i64::from(format::PRESENT));
    if format::parse::<About>(&file.to_string()).is_ok() {
        return Ok(file.to_string());
    }
    // The file has keys of the learner's own, which are errors now. They stay as a comment.
    let comment: String = text.lines().flat_map(|line| ["# ", line, "\n"]).collect();
    Ok(comment + &read_about(text)?.to_toml()?)
}

/// A crate had a `build.rs`, which had Cargo build it again after every record.
pub fn drop_build_script(change: &mut Change, place: &Place) {
    let Some(package) = &place.package else { return };
    let path = format!("crates/{package}/build.rs");
    if change.read(&path).is_ok_and(|text| text.lines().eq(BUILD_SCRIPT.lines())) {
        change.delete(&path);
    }
}

/// Puts the two includes in the place of a chapter's heading and code.
pub fn chapter(logged: &LoggedProblem, page: &str, top: &str, attempts: &str) -> String {
    let Some(package) = &logged.place.package else { return page.to_owned() };
    let heading = markdown(&logged.heading());
    let link = markdown(&logged.about.link);
    let old_top = format!("# {heading}\n\n[The statement](<{link}>)");
    let old_code =
        between(CHAPTER, "## The code", "\n\n## The lesson").replace("$PACKAGE", package);
    replaced(&replaced(page, &old_top, top), &old_code, attempts)
}

/// A record's page included a `shown.html`, which nothing could bring up to date.
pub fn record_page(logged: &LoggedProblem, name: &str, page: &str, include: &str) -> String {
    let place = &logged.place;
    let filled = |start| {
        between(RECORD_PAGE, start, "\n\n## Notes")
            .replace("$NAME", name)
            .replace("$NUMBER", &logged.id.to_string())
            .replace("$CHAPTER", &place.chapter_link())
            .replace("$SHOWN", &format!("{}/shown.html", place.record_folder(name)))
    };
    // If the learner has changed the heading, it stays, and only the old include is replaced.
    let page = replaced(page, &filled("# "), include);
    replaced(&page, &filled("{{"), include)
}

/// Where a record's page was. It differs from today's address only for the name `readme`.
pub fn record_link(place: &Place, name: &str) -> String {
    format!("problems/{}/{name}.md", place.stem)
}

/// The title that the summary gave a record, which no generated file held.
pub fn record_title(record: &Record) -> Option<String> {
    Some(format!("{} ({})", record.name, record.info.verdict?))
}

/// The part of a template from `start` up to `end`.
fn between<'a>(template: &'a str, start: &str, end: &str) -> &'a str {
    &template[template.find(start).unwrap_or(0)..template.find(end).unwrap_or(template.len())]
}

fn replaced(page: &str, old: &str, new: &str) -> String {
    page.replacen(&old.replace('\n', line_end_of(page)), new, 1)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    const OLD: &str =
        "format = 1\n# Mine.\ntitle = 'Sums'\nlink = ''\nlimits = { seconds = 1, megabytes = 64 }\n";

    #[test]
    fn an_upgrade_keeps_the_facts_the_comments_and_any_unknown_key() {
        for (old, kept) in
            [(OLD.to_owned(), "\n# Mine.\n"), (format!("{OLD}mine = 7"), "# mine = 7")]
        {
            let new = upgraded_about(&old).unwrap();
            let about: About = format::parse(&new).unwrap();
            assert_eq!((&*about.title, about.limits.megabytes), ("Sums", Some(64)));
            assert!(new.contains(kept), "{new}");
        }
    }

    #[test]
    fn a_record_of_format_2_opens_with_the_evidence_that_it_once_had() {
        let info = read_record_info("format = 2\nevidence = 'stored-cases'\nsource = 'program.py'");
        assert_eq!(info.unwrap().judged_with, None);
    }
}
