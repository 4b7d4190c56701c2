//! The top folder of a log, and the few things in which the two kinds of log differ.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use studylog_problem::Entry;
use unicode_normalization::UnicodeNormalization;

/// The variable that names a log, for commands that are run outside any.
const VARIABLE: &str = "STUDYLOG_DIR";
/// An own log is known by this file.
pub const OWN_SETTINGS: &str = "studylog.toml";
pub const CATALOG_MANIFEST: &str = "crates/catalog/Cargo.toml";

pub struct Root {
    pub path: PathBuf,
    /// A log that is not a checkout of studylog is a learner's own.
    pub is_checkout: bool,
}

impl Root {
    /// The log around the current folder, or else the one that the variable names.
    pub fn find() -> Result<Option<Root>> {
        let around_here = std::env::current_dir().ok().and_then(|here| Root::around(&here));
        let named = std::env::var_os(VARIABLE).filter(|path| !path.is_empty());
        let (None, Some(named)) = (&around_here, named) else { return Ok(around_here) };
        let root =
            Root::around(&std::path::absolute(&named)?).filter(|_| Path::new(&named).is_dir());
        root.map(Some).with_context(|| format!("{VARIABLE} is {named:?}, which is not a log"))
    }

    pub fn around(folder: &Path) -> Option<Root> {
        folder.ancestors().find_map(|path| {
            let marks = [CATALOG_MANIFEST, "crates/studylog/Cargo.toml"];
            let is_checkout = marks.iter().all(|mark| path.join(mark).is_file());
            let is_log = is_checkout || path.join(OWN_SETTINGS).is_file();
            is_log.then(|| Root { path: path.to_owned(), is_checkout })
        })
    }

    /// In a checkout the settings are a hidden file, so that its top folder stays as it was cloned.
    pub fn settings_file(&self) -> &'static str {
        if self.is_checkout {
            ".studylog.toml"
        } else {
            OWN_SETTINGS
        }
    }

    /// Where the problems that have no crate are.
    pub fn problems_folder(&self) -> &'static str {
        if self.is_checkout {
            "book/problems"
        } else {
            "problems"
        }
    }

    /// The number and the name of each problem crate, in order. The shelf's crates are not the
    /// log's: a learner's own work on their problems is kept as for any problem on the shelf.
    pub fn crates(&self) -> Vec<(u32, String)> {
        let mut names = if self.is_checkout { self.names_in("crates") } else { Vec::new() };
        names.retain(|name| !studylog_shelf::owns_crate(name));
        let numbered = names.into_iter().filter_map(|name| Some((Entry::number_in(&name)?, name)));
        let mut crates: Vec<_> =
            numbered.filter(|(_, name)| self.has(format!("crates/{name}/Cargo.toml"))).collect();
        crates.sort();
        crates
    }

    /// What a folder holds, apart from hidden files.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path.join(folder)).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort();
        names
    }

    pub fn has(&self, path: impl AsRef<Path>) -> bool {
        self.path.join(path).symlink_metadata().is_ok()
    }

    /// The path as the disk has it, where a Mac may have spelled its Hangul in parts.
    pub fn as_on_disk(&self, path: &str) -> String {
        let decomposed = String::from_iter(path.nfd());
        if decomposed != path && !self.has(path) && self.has(&decomposed) {
            return decomposed;
        }
        path.to_owned()
    }

    /// Whether the log may have clones, which add to it without knowing of each other.
    pub fn is_in_git(&self) -> bool {
        self.path.ancestors().any(|folder| folder.join(".git").exists())
    }

    /// Waits until no other command is changing the log. The lock lasts while the file is open.
    pub fn lock(&self) -> Result<File> {
        Ok(studylog_system::lock_folder(&self.path)?)
    }
}
