//! Carries out a list of renames, so that a kill between any two of them does no harm.
//!
//! New contents wait in a staging folder. The journal, which lists the renames, is put there last.
//! Whoever finds the folder without a journal deletes it, and nothing has changed. Whoever finds
//! it with one does the renames that are left.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use studylog_system::patiently;

use super::inside::ensure_inside;
use crate::checksum::checksum;

pub const STAGING: &str = ".studylog-change";
/// What a command removes or replaces is moved here, and never deleted.
pub const REMOVED: &str = ".studylog-removed";
const JOURNAL: &str = "journal.json";

/// Paths start at the top of the log.
#[derive(Serialize, Deserialize)]
pub struct Rename {
    pub from: PathBuf,
    pub to: PathBuf,
    /// The checksum of the file that it replaces. Without one, it replaces nothing.
    pub replaces: Option<u64>,
}

/// The staged files must be in place.
pub fn carry_out(root: &Path, renames: &[Rename]) -> Result<()> {
    let staging = root.join(STAGING);
    let draft = staging.join("draft");
    fs::write(&draft, serde_json::to_vec(renames)?)?;
    patiently(|| fs::rename(&draft, staging.join(JOURNAL)))?;
    let done = renames.iter().try_for_each(|rename| {
        ensure!(rename.apply(root)?, "{:?} was changed in the meantime", rename.to);
        Ok(())
    });
    close(root, renames, done)
}

/// Finishes a change that was killed. Returns sentences for the learner. The log must be locked.
pub fn recover(root: &Path) -> Result<Vec<String>> {
    let staging = root.join(STAGING);
    ensure_inside(root, &Path::new(STAGING).join(JOURNAL))?;
    if !staging.join(JOURNAL).exists() {
        if staging.exists() {
            patiently(|| fs::remove_dir_all(&staging))?;
        }
        return Ok(Vec::new());
    }
    let renames: Vec<Rename> = serde_json::from_slice(&fs::read(staging.join(JOURNAL))?)?;
    // A journal may have come with someone else's log.
    renames.iter().try_for_each(|rename| rename.ensure_inside(root))?;

    let mut notes = vec!["A change to the log had been cut off, and is now finished.".to_owned()];
    let done = renames.iter().try_for_each(|rename| {
        if !rename.apply(root)? {
            notes.push(format!(
                "{:?} has been edited since, and was left as it is. Run `studylog refresh`.",
                rename.to
            ));
        }
        Ok(())
    });
    close(root, &renames, done)?;
    Ok(notes)
}

/// Undoes the renames if one has failed.
fn close(root: &Path, renames: &[Rename], done: Result<()>) -> Result<()> {
    if done.is_err() {
        renames.iter().rev().try_for_each(|rename| rename.undo(root))?;
    }
    let staging = root.join(STAGING);
    // The journal goes first, or it could outlive the files that it speaks of.
    patiently(|| fs::remove_file(staging.join(JOURNAL)))?;
    patiently(|| fs::remove_dir_all(&staging))?;
    done.context("nothing was changed")
}

impl Rename {
    /// One rename can put a link in the way of the next, so each is checked again before it is done.
    pub fn ensure_inside(&self, root: &Path) -> Result<()> {
        let backup = self.from.with_extension("old");
        ensure!(!root.join(&backup).is_symlink(), "{backup:?} is a link");
        ensure_inside(root, &self.from)?;
        ensure_inside(root, &self.to)
    }

    /// It may be called twice. Returns false if someone's file is in the way.
    fn apply(&self, root: &Path) -> Result<bool> {
        self.ensure_inside(root)?;
        let (from, to) = (root.join(&self.from), root.join(&self.to));
        if !exists(&from) {
            return Ok(true);
        }
        let apply = || {
            match self.replaces {
                // If `from` is not staged, this was done before, and a later rename has filled its place.
                None if exists(&to) => return Ok(!self.from.starts_with(STAGING)),
                None => fs::create_dir_all(to.parent().unwrap_or(root))?,
                Some(expected) => {
                    let old = fs::read(&to).unwrap_or_default();
                    if checksum(&[&old]) != expected {
                        return Ok(false);
                    }
                    fs::copy(&to, from.with_extension("old"))?;
                }
            }
            patiently(|| fs::rename(&from, &to)).map(|()| true)
        };
        apply().with_context(|| format!("cannot write {:?}", self.to))
    }

    /// Afterwards it can be applied again, in case the undoing is killed too.
    fn undo(&self, root: &Path) -> Result<()> {
        self.ensure_inside(root)?;
        let (from, to) = (root.join(&self.from), root.join(&self.to));
        if exists(&from) || !exists(&to) {
            return Ok(());
        }
        if self.replaces.is_none() {
            return Ok(patiently(|| fs::rename(&to, &from))?);
        }
        fs::copy(&to, &from)?;
        Ok(patiently(|| fs::rename(from.with_extension("old"), &to))?)
    }
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
