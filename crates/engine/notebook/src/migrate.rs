//! All that is known of older formats. The rest of the crate sees only the present one.
//!
//! Format 1 had `problem.toml` and `record.toml`, with fewer keys, and ignored any that it did not
//! know. Its pages held their text themselves, where today's include it. Files are read as they are,
//! and a page is mended the next time that its problem changes.
//!
//! Early logs of format 2 have all reviews in one file, and may name folders of their machine.

use std::path::Path;

use anyhow::{ensure, Context, Result};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::Deserialize;
use studylog_base::text::{line_end_of, with_slashes};
use studylog_base::{Folder, Limits, Verdict};
use toml_edit::DocumentMut;

use crate::about::About;
use crate::change::Change;
use crate::checksum::stored_checksum;
use crate::escape::markdown;
use crate::kept::Kept;
use crate::logged::LoggedProblem;
use crate::place::{Place, GENERATED, WORKFLOW};
use crate::private::without_paths;
use crate::record::Record;
use crate::record_info::RecordInfo;
use crate::review::Review;
use crate::{format, portable};

/// What format 1 wrote. These texts are ours, so where they are unchanged they can be replaced.
const BUILD_SCRIPT: &str = include_str!("../templates/format-1/build.txt");
const CHAPTER: &str = include_str!("../templates/format-1/chapter.txt");
const RECORD_PAGE: &str = include_str!("../templates/format-1/record.txt");

/// The workflow that format 2 first had, whose 404 page could not find its styles.
const OLD_WORKFLOW: &str = include_str!("../templates/format-2/pages.txt");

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

/// The reviews that `reviews.toml` holds.
pub fn reviews(data: &Folder) -> Result<Vec<Review>> {
    const FILE: &str = "reviews.toml";
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Old {
        format: IgnoredAny,
        review: Vec<Review>,
    }
    if !data.has(FILE) {
        return Ok(Vec::new());
    }
    let old: Old = format::parse(&data.text(FILE, None)?).context(FILE)?;
    Ok(old.review)
}

/// A program of several files that answered a witness was known by its main file alone.
pub fn answerers(records: &mut [Record]) {
    let of_several_files = records.iter().filter(|record| record.program.files.len() > 1);
    let names = |record: &Record| (stored_checksum(&[&record.source]), record.identity.clone());
    for (old, new) in Vec::from_iter(of_several_files.map(names)) {
        for record in &mut *records {
            if record.info.answered_by.as_ref() == Some(&old) {
                record.info.answered_by = Some(new.clone());
            }
        }
    }
}

/// Brings the files at the top of a log up to date.
pub fn top_files(change: &mut Change) -> Result<()> {
    if change.read(WORKFLOW).is_ok_and(|text| text.lines().eq(OLD_WORKFLOW.lines())) {
        change.write(WORKFLOW, include_str!("../templates/log/pages.txt"));
    }
    collection_path(change, change.root.settings_file())
}

/// The index was put together from a file for each month.
pub fn drop_index_parts(change: &mut Change) {
    for part in ["months", "counts.json"] {
        change.delete(&format!("{GENERATED}/mistakes/{part}"));
    }
}

/// Takes the folders of this machine out of a problem's files, and out of its checks.
pub fn paths_of_machine(change: &mut Change, logged: &mut LoggedProblem) -> Result<()> {
    let folder = &logged.place.folder;
    collection_path(change, &format!("{folder}/{}", Kept::FILE))?;
    for record in &logged.records {
        let is_compilers = record.info.verdict == Some(Verdict::CompileError);
        let file = record.path_of(if is_compilers { Record::ACTUAL } else { Record::ERROR });
        let Ok(message) = logged.data.text(&file, None) else { continue };
        let public = without_paths(&message);
        if public != message {
            change.write(&format!("{folder}/{}", with_slashes(&file)), public.clone());
            std::sync::Arc::make_mut(&mut logged.data).insert(file, public.into_bytes());
        }
    }
    for refutation in logged.checks.values_mut().filter_map(|check| check.refutation.as_mut()) {
        refutation.run.error_text = without_paths(&refutation.run.error_text);
    }
    Ok(())
}

/// A collection that is not on this machine is left to the one that has it.
fn collection_path(change: &mut Change, file: &str) -> Result<()> {
    let Ok(Ok(mut settings)) = change.read(file).map(|text| text.parse::<DocumentMut>()) else {
        return Ok(());
    };
    let Some(value) = settings.get_mut("collection").and_then(|item| item.as_value_mut()) else {
        return Ok(());
    };
    let collection = Path::new(value.as_str().unwrap_or_default());
    if !collection.is_absolute() || !collection.is_dir() {
        return Ok(());
    }
    let file_on_disk = dunce::canonicalize(&change.root.path)?.join(file);
    let stored = portable::to_stored(collection, file_on_disk.parent().unwrap_or(&file_on_disk))?;
    let comments = value.decor().clone();
    *value = toml_edit::Value::from(&*stored.to_string_lossy());
    *value.decor_mut() = comments;
    change.edit(file, |_| Ok(settings.to_string()))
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
