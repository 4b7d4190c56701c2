//! Makes a learner's own log: a folder with a book, and no Rust.

use std::fs;
use std::path::Path;

use anyhow::{ensure, Context, Result};
use toml::Value;

use crate::escape::markdown;
use crate::log::Log;
use crate::pages::Book;
use crate::place::{SUMMARY, WORKFLOW};
use crate::portable;
use crate::root::{Root, OWN_SETTINGS};
use crate::settings::Settings;

pub fn init(folder: &Path, title: &str, settings: Settings) -> Result<()> {
    let settings = settings.validated()?;
    if let Some(collection) = &settings.collection {
        ensure!(collection.is_dir(), "cannot find the collection {collection:?}");
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make {folder:?}"))?;
    let path = dunce::canonicalize(folder)?;
    let settings = settings_text(&settings, &path)?;
    let is_log = Root::around(&path).is_some_and(|root| root.path == path);
    let log = Log::at(Some(Root { path, is_checkout: false }), Vec::new)?;
    let mut book = Book::begin(&log)?;
    let change = &mut book.change;
    ensure!(!is_log && !change.has(OWN_SETTINGS), "{folder:?} is a log already");

    let titled = |template: &str| template.replace("$TITLE", &markdown(title));
    let book_toml = include_str!("../../templates/log/book.txt");
    // The settings come first: by them the next command finds the log, if this one is killed.
    change.add_file(OWN_SETTINGS, settings)?;
    change
        .add_file("book/book.toml", book_toml.replace("$TITLE", &Value::from(title).to_string()))?;
    change.ensure_absent(SUMMARY)?;
    change.add_file(
        "book/src/introduction.md",
        titled(include_str!("../../templates/log/introduction.txt")),
    )?;
    change.add_file(WORKFLOW, include_str!("../../templates/log/pages.txt"))?;

    // A repository that was made on GitHub may have these already.
    if !change.has("README.md") {
        change.add_file("README.md", titled(include_str!("../../templates/log/readme.txt")))?;
    }
    for (file, lines) in [
        (".gitignore", include_str!("../../templates/log/gitignore.txt")),
        (".gitattributes", include_str!("../../templates/log/gitattributes.txt")),
    ] {
        match change.has(file) {
            true => change.edit(file, |text| Ok(format!("{text}\n{lines}")))?,
            false => change.add_file(file, lines)?,
        }
    }
    book.commit().map(drop)
}

/// Each setting is there with its comment, whether or not it is set.
fn settings_text(settings: &Settings, top: &Path) -> Result<String> {
    let collection = settings.collection.as_ref().map(|folder| portable::to_stored(folder, top));
    let values = [
        ("language", settings.language.map(|it| Value::from(it.to_string()))),
        ("collection", collection.transpose()?.map(|it| Value::from(&*it.to_string_lossy()))),
        ("time_factor", settings.time_factor.map(Value::from)),
    ];
    let mut text = String::new();
    for line in include_str!("../../templates/log/settings.txt").lines() {
        text += &match values.iter().find(|(key, _)| line.starts_with(&format!("# {key} ="))) {
            Some((key, Some(value))) => format!("{key} = {value}\n"),
            _ => format!("{line}\n"),
        };
    }
    Ok(text)
}
