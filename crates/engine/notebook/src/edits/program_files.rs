//! The names that a program's files get in a log.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use studylog_base::text::with_slashes;
use studylog_base::{Bundle, Language};

use crate::change::Files;
use crate::names::is_refused_by_windows;
use crate::record::Record;

/// The path of the main file in a record's folder, and all the files.
pub fn for_record(bundle: &Bundle, language: Option<Language>) -> Result<(String, Files)> {
    if let [(path, bytes)] = &bundle.files[..] {
        let own = path.extension().unwrap_or_default().to_string_lossy();
        let file = format!("program.{}", language.map_or(&*own, |language| language.extension()));
        return Ok((file.clone(), vec![(file.into(), bytes.clone())]));
    }
    // Several files keep their names and their places, since they refer to each other by them.
    let Bundle { main, files } = with_portable_names(bundle.clone())?;
    let in_folder = |path: PathBuf| Path::new(Record::FILES).join(path);
    let files = files.into_iter().map(|(path, bytes)| (in_folder(path), bytes));
    Ok((with_slashes(in_folder(main)), files.collect()))
}

/// The main file gets another name if Windows refuses its own. No other can, as the code names it.
pub fn with_portable_names(mut bundle: Bundle) -> Result<Bundle> {
    let is_refused = |name: &std::ffi::OsStr| is_refused_by_windows(&name.to_string_lossy());
    let old_main = bundle.main.clone();
    if old_main.file_name().is_some_and(is_refused) {
        bundle.main.set_file_name("program");
        bundle.main.set_extension(old_main.extension().unwrap_or_default());
    }
    for (path, _) in &mut bundle.files {
        if *path == old_main {
            *path = bundle.main.clone();
        }
        ensure!(
            !path.iter().any(is_refused),
            "nothing was recorded: Windows could not check out a log that holds {path:?}; give \
             that file another name"
        );
    }
    Ok(bundle)
}
