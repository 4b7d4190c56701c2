//! Tells whether files have changed, without reading them.
//!
//! A compiler reads hundreds of headers and megabytes of libraries. Looking at their sizes and dates
//! takes a millisecond. That a file is absent is a state too, since a new one can hide an old one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use studylog_system::{stamp, Stamp};

/// A file's date moves in steps, so two writes within one step look like one.
const FINE_STEP: Duration = Duration::from_millis(20);
const COARSE_STEP: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stamps(BTreeMap<PathBuf, Option<Stamp>>);

impl Stamps {
    pub fn of(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Stamps {
        let with_stamp = |path: PathBuf| {
            let stamp = stamp(&path);
            (path, stamp)
        };
        Stamps(paths.into_iter().map(Into::into).map(with_stamp).collect())
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.keys()
    }

    pub(crate) fn holds(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    pub fn are_current(&self) -> bool {
        self.0.iter().all(|(path, seen)| stamp(path) == *seen)
    }

    /// Whether these are still the stamps of what a tool read, if it was started at `start`.
    pub(crate) fn are_older_than(&self, start: SystemTime) -> bool {
        let start = start.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        self.0.values().flatten().all(|stamp| {
            let step = if stamp.changed.subsec_nanos() == 0 { COARSE_STEP } else { FINE_STEP };
            stamp.changed.saturating_add(step) < start
        })
    }

    pub(crate) fn without_the_changed(mut self) -> Stamps {
        self.0.retain(|path, seen| stamp(path) == *seen);
        self
    }

    pub(crate) fn and(mut self, others: Stamps) -> Stamps {
        self.0.extend(others.0);
        self
    }
}
