//! A change to a log that happens whole or not at all.
//!
//! It is gathered in memory, and touches no file until it is committed. Callers order the steps so
//! that a checkout builds after each, since the next command may be `cargo studylog`.

mod inside;
mod journal;

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{ensure, Context, Result};

use crate::checksum::checksum;
use crate::dates;
use crate::place::GENERATED;
use crate::root::Root;
pub use inside::ensure_inside;
use journal::{Rename, REMOVED, STAGING};

/// The contents of a folder, each file by its path from the top of it.
pub type Files = Vec<(PathBuf, Vec<u8>)>;
/// A large case is held once, though both the change and its problem need it.
pub type SharedBytes = Arc<Vec<u8>>;

pub struct Change<'a> {
    pub root: &'a Root,
    /// Sentences for the learner.
    pub notes: Vec<String>,
    /// Where this change puts what it removes.
    pub removed_folder: String,
    renames: Vec<Rename>,
    /// The new contents, by the path that each will have.
    files: BTreeMap<String, StagedFile>,
    /// The files of new folders, by their staged paths.
    in_folders: Vec<(PathBuf, SharedBytes)>,
    vacated: HashSet<String>,
    /// Two changes at once would each lose the other's edits.
    _lock: File,
}

struct StagedFile {
    path: PathBuf,
    bytes: SharedBytes,
    /// Whether it takes the place of a file that the learner has written in.
    is_an_edit: bool,
}

/// Finishes or undoes a change that was killed. Returns sentences for the learner.
pub fn recover(root: &Root) -> Result<Vec<String>> {
    if !root.has(STAGING) {
        return Ok(Vec::new());
    }
    Ok(Change::begin(root)?.notes)
}

impl<'a> Change<'a> {
    pub fn begin(root: &'a Root) -> Result<Self> {
        let lock = root.lock()?;
        studylog_system::signals::hold_signals()?;
        let notes = journal::recover(&root.path).with_context(|| {
            let staging = root.path.join(STAGING);
            format!(
                "cannot finish the change that waits in {staging:?}; to give it up, delete that"
            )
        })?;
        Ok(Change {
            root,
            notes,
            removed_folder: format!("{REMOVED}/{}", dates::now()?).replace(':', "-"),
            renames: Vec::new(),
            files: BTreeMap::new(),
            in_folders: Vec::new(),
            vacated: HashSet::new(),
            _lock: lock,
        })
    }

    /// Whether there will be such a file, if nothing more is done.
    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path) || (self.root.has(path) && !self.vacated.contains(path))
    }

    /// Whether there will be no such file, be it because its whole folder goes.
    pub fn is_gone(&self, path: &str) -> bool {
        let mut folders = Path::new(path).ancestors().filter_map(Path::to_str);
        let is_vacated = folders.any(|folder| self.vacated.contains(folder));
        !self.is_staged(path) && (is_vacated || !self.root.has(path))
    }

    /// Whether this change writes the file already.
    pub fn is_staged(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// The text that a file will have.
    pub fn read(&self, path: &str) -> Result<String> {
        let text = match self.files.get(path) {
            Some(staged) => String::from_utf8(staged.bytes.to_vec())?,
            None => fs::read_to_string(self.root.path.join(path))
                .with_context(|| format!("cannot read {path}"))?,
        };
        Ok(text)
    }

    pub fn ensure_absent(&self, path: &str) -> Result<()> {
        ensure!(!self.has(path), "{path} exists already, and is never overwritten");
        Ok(())
    }

    pub fn add_file(&mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Result<()> {
        self.add_shared_file(path, Arc::new(bytes.into()))
    }

    pub fn add_shared_file(&mut self, path: &str, bytes: SharedBytes) -> Result<()> {
        self.ensure_absent(path)?;
        self.stage_file(path, bytes, None, false);
        Ok(())
    }

    /// Hands the files back, to be read before they are on disk.
    pub fn add_folder(&mut self, path: &str, files: Files) -> Result<Vec<(PathBuf, SharedBytes)>> {
        self.ensure_absent(path)?;
        let staged = self.next_staged();
        self.renames.push(Rename { from: staged.clone(), to: path.into(), replaces: None });
        let files = Vec::from_iter(files.into_iter().map(|(name, bytes)| (name, Arc::new(bytes))));
        for (name, bytes) in &files {
            self.in_folders.push((staged.join(name), bytes.clone()));
        }
        Ok(files)
    }

    /// For a file that only we write.
    pub fn write(&mut self, path: &str, text: impl Into<Vec<u8>>) {
        self.set_contents(path, text.into(), false);
    }

    /// For a file that the learner writes in too.
    pub fn edit(&mut self, path: &str, edit: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        let edited = edit(&self.read(path)?).with_context(|| format!("cannot update {path}"))?;
        self.set_contents(path, edited.into(), true);
        Ok(())
    }

    pub fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        self.ensure_absent(to)?;
        self.vacate(from, to.into());
        Ok(())
    }

    /// For what the learner may have written. It is kept in the folder of removed things.
    pub fn remove(&mut self, path: &str) {
        self.vacate(path, Path::new(&self.removed_folder).join(path));
    }

    /// For what we can make again.
    pub fn delete(&mut self, path: &str) {
        self.vacate(path, self.next_staged());
    }

    /// Returns the notes.
    pub fn commit(mut self) -> Result<Vec<String>> {
        // The log's own ignore file may have been replaced, and what was removed must not be published.
        let ignore_file = format!("{REMOVED}/.gitignore");
        if self.renames.iter().any(|it| it.to.starts_with(REMOVED)) && !self.has(&ignore_file) {
            self.add_file(&ignore_file, "*\n")?;
        }
        studylog_system::signals::ensure_not_interrupted()?;
        for rename in &self.renames {
            rename.ensure_inside(&self.root.path).context("nothing was changed")?;
        }
        if !self.renames.is_empty() {
            let staged = self.write_staging();
            if staged.is_err() {
                journal::recover(&self.root.path)?;
            }
            staged.context("cannot write to the log; nothing was changed")?;
            journal::carry_out(&self.root.path, &self.renames)?;
        }
        Ok(self.notes)
    }

    fn write_staging(&self) -> Result<()> {
        let root = &self.root.path;
        fs::create_dir(root.join(STAGING))?;
        for (path, bytes) in &self.in_folders {
            let file = root.join(path);
            fs::create_dir_all(file.parent().unwrap_or(root))?;
            fs::write(file, &bytes[..])?;
        }
        // A case that is newer than the generated files is taken to have been edited by hand.
        let mut files = Vec::from_iter(&self.files);
        files.sort_by_key(|(target, _)| target.starts_with(GENERATED));
        for (target, staged) in files {
            let mut file = File::create(root.join(&staged.path))?;
            file.write_all(&staged.bytes)?;
            if staged.is_an_edit {
                file.set_permissions(fs::metadata(root.join(target))?.permissions())?;
                // Or a power cut could leave an empty file in the place of their words.
                file.sync_data()?;
            }
        }
        Ok(())
    }

    fn set_contents(&mut self, path: &str, bytes: Vec<u8>, is_an_edit: bool) {
        if let Some(staged) = self.files.get_mut(path) {
            staged.bytes = Arc::new(bytes);
            return;
        }
        let old = fs::read(self.root.path.join(path)).ok().filter(|_| self.has(path));
        if old.as_ref() != Some(&bytes) {
            let replaces = old.map(|old| checksum(&[&old]));
            self.stage_file(path, Arc::new(bytes), replaces, is_an_edit);
        }
    }

    fn stage_file(
        &mut self,
        path: &str,
        bytes: SharedBytes,
        replaces: Option<u64>,
        is_an_edit: bool,
    ) {
        let staged = self.next_staged();
        self.renames.push(Rename { from: staged.clone(), to: path.into(), replaces });
        self.files.insert(path.to_owned(), StagedFile { path: staged, bytes, is_an_edit });
    }

    fn vacate(&mut self, path: &str, to: PathBuf) {
        if self.root.has(path) && self.vacated.insert(path.to_owned()) {
            self.renames.push(Rename { from: path.into(), to, replaces: None });
        }
    }

    fn next_staged(&self) -> PathBuf {
        Path::new(STAGING).join(self.renames.len().to_string())
    }
}
