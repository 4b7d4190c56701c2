//! A program with the files beside it that it uses, so that it can be built in another place.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

/// Paths start at the deepest folder that holds all the files.
#[derive(Clone)]
pub struct Bundle {
    pub main: PathBuf,
    /// The main file is among these.
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

impl Bundle {
    pub fn of_one_file(name: impl Into<PathBuf>, bytes: Vec<u8>) -> Bundle {
        let main = name.into();
        Bundle { files: vec![(main.clone(), bytes)], main }
    }

    pub fn main_bytes(&self) -> &[u8] {
        let main = self.files.iter().find(|(path, _)| *path == self.main);
        main.map_or(&[], |(_, bytes)| bytes)
    }

    /// Writes the files below `folder`, and returns the folder that the main one is in.
    pub fn unpack(&self, folder: &Path) -> Result<PathBuf> {
        for (path, bytes) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        Ok(folder.join(&self.main).parent().unwrap_or(folder).to_owned())
    }
}
