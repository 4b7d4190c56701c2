//! The variables that a program runs with.
//!
//! A judge gives a program none of its author's variables. Some would change a verdict here, as
//! `FORCE_COLOR` does to Node.js, and a runtime may print one into a message that is then kept in a
//! log. So a program gets only what it takes to find its runtime.

use std::env;
use std::path::Path;
use std::process::Command;

/// The same for every program, and for every compiler.
const FIXED: [(&str, &str); 6] = [
    // Messages are in English, and file names in UTF-8.
    ("LC_ALL", "C.UTF-8"),
    ("LANGUAGE", "C"),
    // A helper keeps this seed. The program under test gets another for each input.
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUTF8", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // PyPy would size this by the processor's cache, and so need more memory on some machines.
    ("PYPY_GC_NURSERY", "8MB"),
];

/// The variables that say where runtimes and their libraries are installed.
const PLACES: [&str; 8] = [
    "PATH",
    "HOME",
    "JAVA_HOME",
    "PYTHONHOME",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
];

/// On Windows, a runtime does not start without some of these.
const WINDOWS_PLACES: [&str; 9] = [
    "APPDATA",
    "COMSPEC",
    "LOCALAPPDATA",
    "PATHEXT",
    "PROGRAMDATA",
    "SYSTEMDRIVE",
    "SYSTEMROOT",
    "USERPROFILE",
    "WINDIR",
];

/// Each of these names the folder for temporary files, on one system or another.
const TEMPORARY: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// Under a version manager, `python3`, `java` or `node` is a script that reads variables like these.
const VERSION_MANAGERS: [&str; 6] = ["ASDF_", "JENV_", "MISE_", "NODENV_", "PYENV_", "VOLTA_"];

/// Gives a command the variables of a program whose temporary files go to `folder`.
pub fn prepare(command: &mut Command, folder: &Path) {
    command.env_clear();
    command.envs(env::vars_os().filter(|(name, _)| reaches_programs(&name.to_string_lossy())));
    command.envs(FIXED);
    command.envs(TEMPORARY.map(|name| (name, folder)));
}

fn reaches_programs(name: &str) -> bool {
    // Windows spells them in any case, as in `Path` and `SystemRoot`.
    let name = name.to_uppercase();
    let is_place = PLACES.contains(&&*name) || WINDOWS_PLACES.contains(&&*name);
    is_place || VERSION_MANAGERS.iter().any(|start| name.starts_with(start))
}

/// The compilers of C, C++ and Rust are set up through many variables, and so get all the user's.
pub fn for_native_compilers() -> Vec<(String, String)> {
    let is_ours =
        |name: &str| TEMPORARY.contains(&name) || FIXED.iter().any(|&(fixed, _)| name == fixed);
    let mut variables = Vec::new();
    for (name, value) in env::vars_os() {
        if let (Ok(name), Ok(value)) = (name.into_string(), value.into_string()) {
            variables.push((name, value));
        }
    }
    variables.retain(|(name, _)| !is_ours(&name.to_uppercase()));
    variables
}
