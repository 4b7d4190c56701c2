//! A log's settings, which hold for every problem.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use serde::de::IgnoredAny;
use serde::Deserialize;
use studylog_base::text::read_text;
use studylog_base::Language;

use crate::root::Root;
use crate::{format, portable};

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    #[serde(default)]
    pub format: IgnoredAny,
    /// What the learner submits as, where a file's extension allows several.
    pub language: Option<Language>,
    pub collection: Option<PathBuf>,
    /// Every time limit is multiplied by this.
    pub time_factor: Option<f64>,
}

impl Settings {
    pub(crate) fn read(root: &Root) -> Result<Settings> {
        if !root.has(root.settings_file()) {
            return Ok(Settings::default());
        }
        let path = root.path.join(root.settings_file());
        let parsed = format::parse(&read_text(&path, None)?).and_then(Settings::validated);
        let mut settings = parsed.with_context(|| format!("in {path:?}"))?;
        settings.collection =
            settings.collection.map(|folder| portable::from_stored(&folder, &root.path));
        Ok(settings)
    }

    pub(crate) fn validated(self) -> Result<Settings> {
        let is_in_range = self.time_factor.is_none_or(|factor| (0.1..=20.0).contains(&factor));
        ensure!(is_in_range, "the time factor must be from 0.1 to 20");
        Ok(self)
    }

    /// The usual language, if a file with this name can be in it.
    pub fn language_for(&self, file: &Path) -> Option<Language> {
        let extension = Language::of(file).ok()?.extension();
        self.language.filter(|usual| usual.extension() == extension)
    }
}
