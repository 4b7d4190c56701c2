//! Files and folders on Linux and macOS.

use std::fs::{self, DirBuilder, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{symlink, DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{ensure, Result};

use crate::Stamp;

const FOR_THE_OWNER: u32 = 0o700;
const FOR_OTHERS: u32 = 0o077;

/// Makes a folder in the user's own cache folder, which no other user can read or change.
pub fn make_private(folder: &Path) -> Result<()> {
    DirBuilder::new().recursive(true).mode(FOR_THE_OWNER).create(folder)?;
    let metadata = fs::metadata(folder)?;
    ensure!(is_ours(&metadata), "it belongs to another user");
    if metadata.mode() & FOR_OTHERS != 0 {
        fs::set_permissions(folder, Permissions::from_mode(metadata.mode() & FOR_THE_OWNER))?;
    }
    Ok(())
}

/// Whether a file in a private folder is this user's.
pub fn is_ours(metadata: &Metadata) -> bool {
    metadata.uid() == rustix::process::geteuid().as_raw()
}

/// `None` if there is no such file.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    let changed = Duration::new(metadata.ctime() as u64, metadata.ctime_nsec() as u32);
    Some(Stamp { size: metadata.len(), number: metadata.ino(), changed })
}

pub fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(FOR_THE_OWNER))
}

/// Returns the path by which to reach `folder`. Here that is `link`, whose name is safe in any list
/// of paths.
pub fn link_to_folder(folder: &Path, link: PathBuf) -> io::Result<PathBuf> {
    symlink(folder, &link)?;
    Ok(link)
}

/// Waits until no other process has locked the folder. The lock lasts while the file is open.
pub fn lock_folder(folder: &Path) -> io::Result<File> {
    let file = File::open(folder)?;
    file.lock()?;
    Ok(file)
}

/// Renames or removes a file. Here it does not matter whether another program has that file open.
pub fn patiently(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    change()
}
