//! How a log names a folder outside it, so that it can be moved, cloned and published.

use std::env::home_dir;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use studylog_base::text::with_slashes;

/// The path of `folder` as a file in `base` stores it. `base` has no link in it, and need not exist.
pub fn to_stored(folder: &Path, base: &Path) -> Result<PathBuf> {
    let folder = dunce::canonicalize(folder).with_context(|| format!("cannot find {folder:?}"))?;
    let home = home_dir().and_then(|home| dunce::canonicalize(home).ok());
    let mut path = pathdiff::diff_paths(&folder, base).unwrap_or(folder.clone());
    // From outside the learner's home, the way to the folder would spell out their name.
    if let Some(home) = home.filter(|home| !base.starts_with(home)) {
        if let Ok(in_home) = folder.strip_prefix(home) {
            path = Path::new("~").join(in_home);
        }
    }
    Ok(with_slashes(path).into())
}

pub fn from_stored(stored: &Path, base: &Path) -> PathBuf {
    match (stored.strip_prefix("~"), home_dir()) {
        (Ok(in_home), Some(home)) => home.join(in_home),
        _ => base.join(stored),
    }
}
