//! All that decides what a built program prints, apart from its input.
//!
//! Where a program could reach code that is not known here, it has no identity, and is always run.

use std::fs;
use std::path::{Path, PathBuf};

use studylog_system::Job;
use walkdir::WalkDir;

use crate::cache::{Key, Stamps};
use crate::companions::with_companions;
use crate::reach;
use crate::snapshot::Snapshot;
use crate::source::Source;

/// The default is that of an executable file which we did not build.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    /// Of the files in the build folder that it runs.
    code: Option<Key>,
    /// For Python, which reads its modules afresh at every run.
    modules: Option<Snapshot>,
    /// The build folder's path, which is another each time.
    root: String,
    /// The absolute paths in its strings.
    pub named_files: Vec<PathBuf>,
}

impl Identity {
    /// `code` is the folder in `root` that holds what it runs. `standard_modules` are Python's.
    pub fn of_build(
        source: &Source,
        root: &Path,
        code: &str,
        standard_modules: &[String],
    ) -> Option<Identity> {
        let files = with_companions(source).ok()?;
        let text = Vec::from_iter(files.iter().map(Source::code)).join("\n");
        let named_files = reach::other_files(source, &text, standard_modules)?;
        let modules = source.language.is_python().then(|| Snapshot::of(source));
        Some(Identity {
            code: Some(key_of_files(&root.join(code))?),
            modules: modules.transpose().ok()?,
            root: root.to_str()?.to_owned(),
            named_files,
        })
    }

    /// `None` once a module has been changed.
    pub fn key_of(&self, job: &Job, input: &str) -> Option<Key> {
        if !self.modules.iter().all(Snapshot::is_current) {
            return None;
        }
        let modules = self.modules.as_ref().map(|modules| modules.key);
        let is_ours = |word: &&String| self.code.is_some() && word.starts_with(&self.root);
        let executable = job.command.first().filter(|word| !is_ours(word));
        let executable = Stamps::of(executable.and_then(|word| which::which(word).ok()));
        // JSON doubles the backslashes of a Windows path.
        let root = self.root.replace('\\', "\\\\");
        let job = serde_json::to_string(job).ok()?.replace(&root, "");
        Some(Key::of((self.code, modules, executable, job, input)))
    }
}

fn key_of_files(folder: &Path) -> Option<Key> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.ok()?;
        if entry.file_type().is_file() {
            files.push((entry.file_name().to_owned(), fs::read(entry.path()).ok()?));
        }
    }
    Some(Key::of(files))
}
