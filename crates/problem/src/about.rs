//! `data/problem.toml`: a problem's titles, link and limits.

use std::path::Path;

use anyhow::{ensure, Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::folder::Folder;

/// The version of `problem.toml` and `record.toml` that this release writes.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct About {
    pub format: u32,
    pub title: String,
    pub korean_title: Option<String>,
    pub link: String,
    pub limits: Limits,
}

impl About {
    /// The title, with the Korean one beside it.
    pub fn full_title(&self) -> String {
        match &self.korean_title {
            Some(korean) => format!("{} ({korean})", self.title),
            None => self.title.clone(),
        }
    }
}

/// The limits as a statement gives them, before any allowance for the language.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

impl Limits {
    pub const USUAL: Limits = Limits { seconds: 2.0, megabytes: 256 };

    pub fn checked(self) -> Result<Self> {
        let Limits { seconds, megabytes } = self;
        ensure!((0.01..=600.0).contains(&seconds), "the time limit must be from 0.01 to 600 s");
        ensure!((1..=16384).contains(&megabytes), "the memory limit must be from 1 to 16384 MB");
        Ok(self)
    }
}

/// Reads a stored TOML file. The version comes first, since a later format may differ in any way.
pub(crate) fn read_versioned<T: DeserializeOwned>(folder: &Folder, path: &Path) -> Result<T> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let text = folder.text(path)?;
    let read = || {
        let Version { format } = toml::from_str(&text)?;
        ensure!(format == FORMAT, "format {format} needs another release; this one reads {FORMAT}");
        Ok(toml::from_str(&text)?)
    };
    read().with_context(|| path.display().to_string())
}
