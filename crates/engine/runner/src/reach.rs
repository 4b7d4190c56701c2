//! What a running program can read, beyond its input and the files that it was built from.
//!
//! It starts in an empty folder, so it gets at anything else only by an absolute path, through the
//! environment, or by loading a module. When in doubt, the answer here is that we cannot tell.

use std::path::{Path, PathBuf};

use studylog_base::Language;

use crate::python_imports::{files_for, imported_names};
use crate::source::Source;

/// Ways to read the environment, or to find a folder without naming it.
const WAYS_OUT: [&str; 13] = [
    "getenv",
    "environ",
    "env::",
    "process.env",
    "getProperty",
    "expanduser",
    "expandvars",
    ".home(",
    "homedir",
    "__file__",
    "__dirname",
    "gettempdir",
    "sys.path",
];

/// Ways for Python to load a module without an `import` that names it.
const HIDDEN_IMPORTS: [&str; 6] =
    ["importlib", "__import__", "runpy", "exec(", "addsitedir", "pkgutil"];

/// The modules of Node.js that solutions use.
const NODE_MODULES: [&str; 6] = ["fs", "readline", "assert", "util", "path", "process"];

/// The files that the program names. `None` if it may read others too.
///
/// `code` is that of the source and its companions. `standard_modules` are Python's.
pub fn other_files(
    source: &Source,
    code: &str,
    standard_modules: &[String],
) -> Option<Vec<PathBuf>> {
    let are_modules_known = match source.language {
        Language::Python | Language::PyPy => are_imports_known(source, code, standard_modules),
        Language::JavaScript => are_requires_known(code),
        _ => true,
    };
    if !are_modules_known || WAYS_OUT.iter().any(|words| code.contains(words)) {
        return None;
    }
    let strings = code.split(['"', '\'', '`']).filter(|text| !text.contains('\n'));
    let mut files = Vec::new();
    for text in strings.filter(|text| text.len() > 2) {
        let is_of_the_system = text.starts_with("/dev/") || text.starts_with("/proc/");
        let is_path = text.starts_with('/') || Path::new(text).is_absolute();
        if is_path && !is_of_the_system {
            files.push(PathBuf::from(text));
        }
    }
    Some(files)
}

/// Whether each module is in the standard library, or beside the source.
fn are_imports_known(source: &Source, code: &str, standard_modules: &[String]) -> bool {
    let is_known = |name: &String| {
        let top = name.split('.').next().unwrap_or_default();
        let mut beside = source.folder.iter().flat_map(|folder| files_for(name, folder));
        let is_relative = top.is_empty();
        is_relative || standard_modules.iter().any(|it| it == top) || beside.any(|it| it.is_file())
    };
    let has_hidden_import = HIDDEN_IMPORTS.iter().any(|words| code.contains(words));
    !has_hidden_import && imported_names(code).iter().all(is_known)
}

/// Whether each module is one of Node's own, or one that was copied with the source.
fn are_requires_known(code: &str) -> bool {
    let is_known = |after_require: &str| {
        let Some(quoted) = after_require.strip_prefix(['"', '\'']) else { return false };
        let name = quoted.split(['"', '\'']).next().unwrap_or_default();
        name.starts_with('.') || name.starts_with("node:") || NODE_MODULES.contains(&name)
    };
    !code.contains("import") && code.split("require(").skip(1).all(is_known)
}
