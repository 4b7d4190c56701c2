//! Gives folders and pages their usual names back, after a Mac has spelled their Hangul in parts.
//!
//! The summary and the pages still name them in whole syllables, so mdBook would not find them.

use std::collections::HashSet;
use std::fs;

use anyhow::{Context, Result};

use crate::change::ensure_inside;
use crate::names::composed;
use crate::place::{GENERATED, PAGES, WHOLE_FILES};
use crate::record::Record;
use crate::root::Root;

/// Each rename is whole by itself, so none needs the journal. Returns whether there were any.
pub fn compose_names(root: &Root) -> Result<bool> {
    let _lock = root.lock()?;
    let mut speller = Speller { root, names: HashSet::new(), has_renamed: false };
    let problems = root.problems_folder();
    speller.compose_data(problems)?;
    let in_crates = root.crates().into_iter().map(|(_, package)| format!("crates/{package}/data"));
    let others = root.names_in(problems).into_iter().map(|stem| format!("{problems}/{stem}"));
    for folder in in_crates.chain(others) {
        let records = format!("{folder}/{}", Record::FOLDER);
        speller.compose_data(&records)?;
        // A program names its modules in whole syllables.
        speller.compose_all(&format!("{folder}/helpers"))?;
        for name in root.names_in(&records) {
            speller.compose_all(&format!("{records}/{name}/{}", Record::FILES))?;
        }
    }
    if speller.names.iter().any(|name| !name.is_ascii()) {
        for folder in [PAGES, GENERATED] {
            speller.compose_pages(&format!("{folder}/problems"))?;
        }
        speller.compose_pages(WHOLE_FILES)?;
    }
    Ok(speller.has_renamed)
}

struct Speller<'a> {
    root: &'a Root,
    /// The names of the problems and the records.
    names: HashSet<String>,
    has_renamed: bool,
}

impl Speller<'_> {
    fn compose_data(&mut self, folder: &str) -> Result<()> {
        for name in self.root.names_in(folder) {
            self.compose(folder, &name)?;
            self.names.insert(composed(&name));
        }
        Ok(())
    }

    fn compose_all(&mut self, folder: &str) -> Result<()> {
        for name in self.root.names_in(folder) {
            self.compose(folder, &name)?;
            let path = format!("{folder}/{}", composed(&name));
            if !self.root.path.join(&path).is_symlink() {
                self.compose_all(&path)?;
            }
        }
        Ok(())
    }

    /// The learner's own files keep their spelling, since their links may have it too.
    fn compose_pages(&mut self, folder: &str) -> Result<()> {
        for mut name in self.root.names_in(folder) {
            let usual = composed(&name);
            let endings = ["", ".md", ".input.txt", ".expected.txt"];
            let mut stems = endings.iter().filter_map(|ending| usual.strip_suffix(ending));
            if stems.any(|stem| self.names.contains(stem)) {
                self.compose(folder, &name)?;
                name = usual;
            }
            let path = format!("{folder}/{name}");
            if !name.ends_with(".md") && !self.root.path.join(&path).is_symlink() {
                self.compose_pages(&path)?;
            }
        }
        Ok(())
    }

    fn compose(&mut self, folder: &str, name: &str) -> Result<()> {
        let from = format!("{folder}/{name}");
        let to = format!("{folder}/{}", composed(name));
        // A Mac itself finds a file by either spelling.
        if from == to || self.root.has(&to) {
            return Ok(());
        }
        ensure_inside(&self.root.path, from.as_ref())?;
        let renamed = fs::rename(self.root.path.join(&from), self.root.path.join(to));
        renamed.with_context(|| format!("cannot rename {from}"))?;
        self.has_renamed = true;
        Ok(())
    }
}
