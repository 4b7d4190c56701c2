//! Removes the scratch folders of judges that were killed, as `--watch` does at each save.
//!
//! A judge keeps one file of its folder open, and shares it with nobody. Windows closes that file
//! however the judge ends, and only then lets anyone remove it.

use std::fs::{self, File};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;

use crate::job::SCRATCH_PREFIX;

const CLAIM: &str = "in-use";

/// The folder is safe from other judges while the returned file is open.
pub fn claim(scratch: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).share_mode(0).open(scratch.join(CLAIM))
}

pub fn remove_abandoned_beside(scratch: &Path) {
    let neighbours = scratch.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
    for entry in neighbours {
        let is_scratch = entry.file_name().to_string_lossy().starts_with(SCRATCH_PREFIX);
        if is_scratch && fs::remove_file(entry.path().join(CLAIM)).is_ok() {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
