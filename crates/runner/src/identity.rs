//! All that decides what a built program prints, apart from its input.
//!
//! Where a program could reach code that is not known here, it has no identity, and is always run.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cache::{Key, Stamps};
use crate::companions::{companions, python_modules};
use crate::process::Job;
use crate::snapshot::Snapshot;
use crate::source::Source;

/// Ways for Python to load a module without an `import` that names it.
const HIDDEN_IMPORTS: [&str; 7] =
    ["sys.path", "importlib", "__import__", "__file__", "runpy", "exec(", "addsitedir"];

/// The default is that of an executable file which we did not build.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    /// Of the files in the build folder that it runs.
    code: Option<Key>,
    /// For Python, which reads its modules afresh at every run.
    modules: Option<Snapshot>,
    /// The build folder's path, which is another each time.
    root: String,
    /// The absolute paths in its strings. It starts in an empty folder, so it can open no others.
    named_files: Vec<PathBuf>,
}

impl Identity {
    /// `code` is the folder in `root` that holds what it runs. `module_path` is Python's.
    pub fn of_build(
        source: &Source,
        root: &Path,
        code: &str,
        module_path: &[PathBuf],
    ) -> Option<Identity> {
        let mut text = source.code();
        for path in companions(source).ok()? {
            text += "\n";
            text += &Source::read(&path, Some(source.language), source.encoding).ok()?.code();
        }
        let mut modules = None;
        if source.language.is_python() {
            if imports_from_elsewhere(&text, module_path) {
                return None;
            }
            modules = Some(Snapshot::of(source).ok()?);
        }
        Some(Identity {
            code: Some(key_of_files(&root.join(code))?),
            modules,
            root: root.to_str()?.to_owned(),
            named_files: named_files(&text)?,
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
        let job = serde_json::to_string(job).ok()?.replace(&self.root, "");
        Some(Key::of((self.code, modules, executable, job, input)))
    }

    pub fn named_files(&self) -> Stamps {
        Stamps::of(&self.named_files)
    }
}

fn imports_from_elsewhere(code: &str, module_path: &[PathBuf]) -> bool {
    let mut installed = module_path.iter().flat_map(|folder| python_modules(code, folder));
    HIDDEN_IMPORTS.iter().any(|words| code.contains(words)) || installed.any(|path| path.is_file())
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

/// `None` if one is a folder, or a module that may load others.
fn named_files(code: &str) -> Option<Vec<PathBuf>> {
    let strings = code.split(['"', '\'', '`']).filter(|text| text.starts_with('/'));
    let is_of_the_system = |text: &&str| text.starts_with("/dev/") || text.starts_with("/proc/");
    let names = strings.filter(|text| text.len() > 2 && !text.contains('\n'));
    let paths = Vec::from_iter(names.filter(|name| !is_of_the_system(name)).map(PathBuf::from));
    let leads_further = |path: &PathBuf| path.is_dir() || path.with_extension("js").is_file();
    (!paths.iter().any(leads_further)).then_some(paths)
}
