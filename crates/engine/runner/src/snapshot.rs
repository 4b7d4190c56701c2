//! A source and the files beside it that it uses, as they were at one moment.

use std::path::Path;

use anyhow::Result;
use studylog_base::text::read_file;

use crate::cache::{Key, Stamps};
use crate::companions::companions;
use crate::source::Source;

#[derive(Clone, Debug)]
pub struct Snapshot {
    /// Of their contents, so saving a file unchanged makes no difference.
    pub key: Key,
    companions: Stamps,
}

impl Snapshot {
    pub fn of(source: &Source) -> Result<Snapshot> {
        let companions = Stamps::of(companions(source)?);
        let mut contents = Vec::new();
        for path in companions.paths() {
            contents.push((path, read_file(path)?));
        }
        // A program of one file is the same wherever it lies.
        let folder = source.folder.as_ref().filter(|_| !contents.is_empty());
        let real_folder = folder.map(dunce::canonicalize).transpose()?;
        let reading = (source.language.to_string(), source.encoding.map(String::from));
        let key = Key::of((&source.name, &source.bytes, reading, real_folder, contents));
        Ok(Snapshot { key, companions })
    }

    pub fn holds(&self, path: &Path) -> bool {
        self.companions.holds(path)
    }

    pub fn is_current(&self) -> bool {
        self.companions.are_current()
    }
}
