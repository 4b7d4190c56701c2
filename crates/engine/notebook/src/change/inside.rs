//! Keeps a change from reaching any file that is not the log's.

use std::path::{Component, Path};

use anyhow::{ensure, Context, Result};

/// `path` starts at `root`. It may be a link itself, since a rename replaces a link and not its target.
pub fn ensure_inside(root: &Path, path: &Path) -> Result<()> {
    let is_plain = path.components().all(|part| matches!(part, Component::Normal(_)));
    ensure!(is_plain && path.file_name().is_some(), "{path:?} is outside the log");

    let root = root.canonicalize()?;
    let file = root.join(path);
    let mut folders = file.ancestors().skip(1);
    let nearest = folders.find(|folder| folder.symlink_metadata().is_ok()).unwrap_or(&root);
    let leads_outside = || format!("{path:?} leads outside the log, through a link");
    let real_folder = nearest.canonicalize().with_context(leads_outside)?;
    let real_folder = real_folder.strip_prefix(&root).ok().with_context(leads_outside)?;

    // Git runs the hooks and the commands that its folder holds.
    let is_gits = real_folder.iter().chain(path).any(|name| name.eq_ignore_ascii_case(".git"));
    ensure!(!is_gits, "{path:?} belongs to git, and not to the log");
    Ok(())
}
