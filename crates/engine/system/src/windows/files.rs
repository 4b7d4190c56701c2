//! Files and folders on Windows, where a file that is open often cannot be renamed or removed.

use std::fs::{self, File, Metadata};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::AsHandle;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;
use windows_sys::Win32::Foundation::{ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_BACKUP_SEMANTICS, FILE_FLAG_DELETE_ON_CLOSE, FILE_READ_ATTRIBUTES,
};

use super::calls;
use crate::signals::was_interrupted;
use crate::Stamp;

const LOCK: &str = ".studylog-lock";
/// A virus scanner or an indexer opens each new file for a moment.
const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(20);
/// Windows counts a file's times from 1601, in steps of 100 ns.
const STEPS_BEFORE_1970: i64 = 116_444_736_000_000_000;

/// The user's cache folder is closed to other users, and all that is made in it inherits that.
pub fn make_private(folder: &Path) -> Result<()> {
    Ok(fs::create_dir_all(folder)?)
}

pub fn is_ours(_metadata: &Metadata) -> bool {
    true
}

pub fn stamp(path: &Path) -> Option<Stamp> {
    // With no right to read, this stands in no editor's way. The flag lets it open a folder too.
    let mut options = File::options();
    options.access_mode(FILE_READ_ATTRIBUTES).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    let file = options.open(path).ok()?;
    let times = calls::file_times(file.as_handle()).ok()?;
    // A FAT drive keeps only the time of the last write.
    let steps = times.ChangeTime.max(times.LastWriteTime) - STEPS_BEFORE_1970;
    Some(Stamp {
        size: file.metadata().ok()?.len(),
        number: times.CreationTime.cast_unsigned(),
        changed: Duration::from_nanos(u64::try_from(steps).unwrap_or_default().saturating_mul(100)),
    })
}

/// A program's name ends in `.exe`, which is all that it takes.
pub fn make_executable(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// A link takes a privilege, and `..` would not lead from it to the folder's parent.
pub fn link_to_folder(folder: &Path, _link: PathBuf) -> io::Result<PathBuf> {
    Ok(folder.to_owned())
}

/// A folder cannot be locked, so the lock is a file in it that is shared with nobody. Windows
/// removes that file when it is closed, even if the process has been killed.
pub fn lock_folder(folder: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    loop {
        match with_retries(|| options.open(folder.join(LOCK))) {
            Err(error) if has_code(&error, ERROR_SHARING_VIOLATION) && !was_interrupted() => {}
            opened => return opened,
        }
    }
}

pub fn patiently(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    with_retries(change).map_err(|error| {
        if !may_be_in_use(&error) {
            return error;
        }
        io::Error::new(error.kind(), format!("{error}; if another program has it open, close that"))
    })
}

fn with_retries<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt() {
            Err(error) if may_be_in_use(&error) && Instant::now() < deadline => sleep(PAUSE),
            result => return result,
        }
    }
}

fn may_be_in_use(error: &io::Error) -> bool {
    has_code(error, ERROR_SHARING_VIOLATION) || has_code(error, ERROR_ACCESS_DENIED)
}

fn has_code(error: &io::Error, code: u32) -> bool {
    error.raw_os_error() == Some(code.cast_signed())
}
