//! Tells one installation of a compiler from another, for the cache's keys.
//!
//! A compiler is asked for its version, unless its own files show it. For Rust and Java, the asking
//! would take longer than all the rest of a run whose build is in the cache.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{is_separator, Path, PathBuf};

use anyhow::Result;

use super::folder::BuildFolder;
use crate::cache::{Key, Stamps};

/// How the names start of the variables that compilers and linkers heed.
const SETTINGS: [&str; 13] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "COMPILER_PATH",
    "LIBRARY_PATH",
    "GCC_",
    "LD_",
    "DYLD_",
    "SDKROOT",
    "MACOSX_",
    "RUSTC_",
    "RUSTUP_",
    "JAVA_HOME",
];

/// `words` may be commands or paths. Those that are neither, such as flags, add nothing.
pub fn of_tools<'a>(words: impl IntoIterator<Item = &'a str>) -> Key {
    let file_of = |word: &str| match word.contains(is_separator) {
        true => Some(PathBuf::from(word)).filter(|path| path.is_absolute() && path.is_file()),
        false => which::which(word).ok(),
    };
    Key::of((Stamps::of(words.into_iter().filter_map(file_of)), settings()))
}

fn settings() -> Vec<(OsString, OsString)> {
    let is_setting =
        |name: &OsString| SETTINGS.iter().any(|start| name.to_string_lossy().starts_with(start));
    let mut settings = Vec::from_iter(env::vars_os().filter(|(name, _)| is_setting(name)));
    settings.sort();
    settings
}

pub fn java(folder: &mut BuildFolder) -> Result<Key> {
    let javac = real_path_of("javac");
    // The compiler itself is in this file of a JDK. A version manager's `javac` has none near it.
    let modules = javac.and_then(|javac| Some(javac.parent()?.with_file_name("lib/modules")));
    let version = match modules.filter(|path| path.is_file()) {
        Some(modules) => Key::of(Stamps::of([modules])),
        None => Key::of(folder.ask(&["javac", "-version"])?),
    };
    Ok(Key::of((version, of_tools(["javac"]))))
}

pub fn rust(folder: &mut BuildFolder) -> Result<Key> {
    let version = match files_of_rustup(folder.root()) {
        Some(files) => Key::of(Stamps::of(files)),
        None => Key::of(folder.ask(&["rustc", "-vV"])?),
    };
    Ok(Key::of((version, of_tools(["rustc", "cc", "ld"]))))
}

/// If `rustc` is rustup's: all the compilers that it has, and the files that choose among them.
fn files_of_rustup(work_folder: &Path) -> Option<Vec<PathBuf>> {
    real_path_of("rustc").filter(|path| path.ends_with("rustup"))?;
    let usual_home = env::home_dir().map(|home| home.join(".rustup"));
    let home = env::var_os("RUSTUP_HOME").map(PathBuf::from).or(usual_home)?;

    let installed = fs::read_dir(home.join("toolchains")).ok()?.flatten().map(|it| it.path());
    let toolchains = installed.chain(env::var_os("RUSTUP_TOOLCHAIN").map(PathBuf::from));
    let mut files = Vec::from_iter(toolchains.map(|toolchain| toolchain.join("bin/rustc")));
    files.push(home.join("settings.toml"));
    for folder in work_folder.ancestors() {
        let choices = ["rust-toolchain", "rust-toolchain.toml"].map(|name| folder.join(name));
        // Such a file can name any folder as the toolchain.
        if choices.iter().any(|choice| choice.exists()) {
            return None;
        }
    }
    Some(files)
}

fn real_path_of(command: &str) -> Option<PathBuf> {
    dunce::canonicalize(which::which(command).ok()?).ok()
}
