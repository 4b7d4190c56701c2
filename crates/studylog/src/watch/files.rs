//! Notices that a file has been saved.
//!
//! Files are looked at by name, many times a second. That sees an editor which saves by renaming, and
//! it works where the system sends no events, as on a Windows drive under WSL.

use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use studylog_base::{Folder, Language};
use studylog_plan::Options;
use studylog_runner::cache::Stamps;
use studylog_system::signals::ensure_not_interrupted;

use crate::named_files;
use crate::output::tell;

const TICK: Duration = Duration::from_millis(25);
/// Finding a new header or a new case means reading files, so it is done less often.
const TICKS_BETWEEN_SEARCHES: usize = 20;
const TICKS_UNTIL_MISSED: usize = 40;

pub struct Watched<'a> {
    pub source: &'a Path,
    pub language: Language,
    pub options: &'a Options,
    /// The files and folders of the log that a run reads.
    pub in_log: Vec<PathBuf>,
}

impl Watched<'_> {
    /// An editor may save in several steps, between which the file is empty or gone.
    pub fn once_settled(&self) -> Result<Stamps> {
        let mut ticks_gone = 0;
        loop {
            let state = self.state();
            sleep(TICK);
            ensure_not_interrupted()?;
            if !self.source.is_file() {
                ticks_gone += 1;
                if ticks_gone == TICKS_UNTIL_MISSED {
                    tell(&format!("\n{} has gone. Waiting for it.", self.source.display()));
                }
            } else if self.state() == state {
                return Ok(state);
            }
        }
    }

    /// Calls `meanwhile` at every tick.
    pub fn until_changed(&self, seen: &Stamps, mut meanwhile: impl FnMut()) -> Result<()> {
        loop {
            for _ in 0..TICKS_BETWEEN_SEARCHES {
                sleep(TICK);
                ensure_not_interrupted()?;
                meanwhile();
                if !seen.are_current() {
                    return Ok(());
                }
            }
            if self.state() != *seen {
                return Ok(());
            }
        }
    }

    fn state(&self) -> Stamps {
        let mut files = named_files::of_program(self.source, Some(self.language), self.options);
        files.extend(named_files::of_options(self.options));
        for path in &self.in_log {
            let folder = Folder::open(path);
            files.extend(
                folder.paths().filter_map(|it| folder.path_on_disk(it)).map(Path::to_owned),
            );
            files.extend(path.is_file().then(|| path.clone()));
        }
        Stamps::of(files)
    }
}
