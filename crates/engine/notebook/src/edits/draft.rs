//! One problem while it is being changed: each new file goes into the change and into its data, so
//! that its pages can be made before anything is on disk.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use studylog_base::text::{with_slashes, Encoding};
use studylog_base::{Folder, ProblemId, StatedLimits};
use toml_edit::DocumentMut;

use crate::about::About;
use crate::change::{Change, Files};
use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::pages::Book;
use crate::place::Place;
use crate::record::Record;
use crate::record_info::RecordInfo;
use crate::{format, migrate};

/// What the learner says of a problem. It takes the place of what we know.
#[derive(Clone, Default)]
pub struct AboutChanges {
    pub title: Option<String>,
    pub korean_title: Option<String>,
    pub link: Option<String>,
    pub limits: Option<StatedLimits>,
}

impl AboutChanges {
    pub(super) fn apply_to(&self, about: &mut About) {
        let AboutChanges { title, korean_title, link, limits } = self.clone();
        about.title = title.unwrap_or(about.title.clone());
        about.korean_title = korean_title.or(about.korean_title.take());
        about.link = link.unwrap_or(about.link.clone());
        about.limits = limits.unwrap_or(about.limits.clone());
    }
}

pub struct Draft {
    pub id: ProblemId,
    pub place: Place,
    pub data: Folder,
    saved_as: Option<Encoding>,
}

/// The problem as it will be once it is in the log. Nothing is written.
pub fn preview(log: &Log, id: &ProblemId, saved_as: Option<Encoding>) -> Result<LoggedProblem> {
    log.root()?;
    log.problem_at(id, log.place_for(id)?, saved_as)
}

impl Draft {
    /// Adds the problem if the log does not have it.
    pub fn open(book: &mut Book, id: &ProblemId, saved_as: Option<Encoding>) -> Result<Draft> {
        let place = book.log.place_for(id)?;
        let data = book.log.data_at(id, &place);
        let mut draft = Draft { id: id.clone(), place, data, saved_as };
        if !book.log.holds(&draft.place) {
            let about = About::of(id, &draft.data)?;
            draft.add_file(&mut book.change, About::FILE, about.to_toml()?.into())?;
        }
        migrate::drop_build_script(&mut book.change, &draft.place);
        Ok(draft)
    }

    pub fn problem(&self, log: &Log) -> Result<LoggedProblem> {
        log.assemble(&self.id, self.place.clone(), self.data.clone(), self.saved_as)
    }

    pub fn path(&self, file: impl AsRef<Path>) -> String {
        format!("{}/{}", self.place.folder, with_slashes(file))
    }

    pub fn add_file(&mut self, change: &mut Change, file: &str, bytes: Vec<u8>) -> Result<()> {
        let bytes = Arc::new(bytes);
        change.add_shared_file(&self.path(file), bytes.clone())?;
        self.data.insert(file, bytes);
        Ok(())
    }

    pub fn add_folder(&mut self, change: &mut Change, folder: &Path, files: Files) -> Result<()> {
        for (file, bytes) in change.add_folder(&self.path(folder), files)? {
            self.data.insert(folder.join(file), bytes);
        }
        Ok(())
    }

    /// The file or folder is kept among the removed things.
    pub fn remove(&mut self, change: &mut Change, path: &Path) {
        change.remove(&change.root.as_on_disk(&self.path(path)));
        self.data.retain(|file| !file.starts_with(path));
    }

    /// The file that was there is kept among the removed things.
    pub fn replace_file(&mut self, change: &mut Change, file: &str, bytes: Vec<u8>) -> Result<()> {
        if self.data.bytes(file).is_ok_and(|old| *old == bytes) {
            return Ok(());
        }
        self.remove(change, Path::new(file));
        self.add_file(change, file, bytes)
    }

    pub fn amend_about(
        &mut self,
        change: &mut Change,
        amend: impl FnOnce(&mut About),
    ) -> Result<()> {
        let mut about =
            About::of(&self.id, &self.data).with_context(|| format!("in {}", self.place.folder))?;
        let before = about.to_toml()?;
        amend(&mut about);
        let after = about.to_toml()?;
        let path = self.path(About::FILE);
        if before != after && change.has(&path) {
            change.edit(&path, migrate::upgraded_about)?;
        }
        self.amend_toml(change, About::FILE, &before, &after)
    }

    pub fn amend_record(
        &mut self,
        change: &mut Change,
        record: &Record,
        info: &RecordInfo,
    ) -> Result<()> {
        let file = with_slashes(record.path_of(Record::INFO));
        if format::version_of(&format::text_of(&self.data, &file)?)? != format::PRESENT {
            return self.replace_file(change, &file, info.to_toml()?.into());
        }
        self.amend_toml(change, &file, &record.info.to_toml()?, &info.to_toml()?)
    }

    /// Writes only the keys in which `after` differs from `before`, so the learner's comments stay.
    pub fn amend_toml(
        &mut self,
        change: &mut Change,
        file: &str,
        before: &str,
        after: &str,
    ) -> Result<()> {
        let path = self.path(file);
        if before == after {
            return Ok(());
        }
        if !change.has(&path) {
            return self.add_file(change, file, after.into());
        }
        let (before, after): (DocumentMut, DocumentMut) = (before.parse()?, after.parse()?);
        change.edit(&path, |text| {
            let mut file: DocumentMut = text.parse()?;
            file.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, value) in after.iter() {
                if before.get(key).is_none_or(|old| old.to_string() != value.to_string()) {
                    file[key] = value.clone();
                }
            }
            Ok(file.to_string())
        })?;
        self.data.insert(file, change.read(&path)?.into_bytes());
        Ok(())
    }
}
