//! Which C or C++ compiler there is, and how to make it take what gcc 10 does.
//!
//! BOJ was reported to build with gcc 10. Newer compilers refuse some of what that one only warns
//! of. The flags here turn those errors back, so that a program which built there builds here.

use std::path::{self, is_separator, Path, PathBuf, MAIN_SEPARATOR};

use anyhow::{ensure, Context, Result};
use studylog_base::Language;
use studylog_system::{Os, OS, SCRATCH_PREFIX};

use super::folder::BuildFolder;
use super::toolchain;
use crate::cache::Key;
use crate::install;

/// Errors in C since gcc 14 or clang 16, and only warnings before.
const ONCE_ONLY_WARNINGS: [&str; 5] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=int-conversion",
    "-Wno-error=return-mismatch",
];

/// Errors in clang, and only warnings in gcc.
const ERRORS_ONLY_IN_CLANG: [&str; 6] = [
    "-Wno-error=c++11-narrowing",
    "-Wno-error=c++11-narrowing-const-reference",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=register",
    "-Wno-error=reserved-user-defined-literal",
    "-Wno-error=return-type",
];

/// What libc++ has removed, and gcc's library keeps.
const KEEP_OLD_FUNCTIONS: [&str; 3] = [
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
];

pub struct Compiler {
    pub command: Vec<String>,
    pub is_clang: bool,
    /// The folders in which it looks for the source's `#include <…>`, in order.
    pub search_path: Vec<PathBuf>,
    /// It changes with anything that could make the compiler build another program.
    pub key: Key,
    pub major_version: u32,
}

impl Compiler {
    /// It is asked what it is, because on macOS `gcc` is clang.
    pub fn find(folder: &mut BuildFolder) -> Result<Compiler> {
        let (command, language) = match folder.source.language {
            Language::C(_) => (command_in("CC", "gcc")?, "c"),
            _ => (command_in("CXX", "g++")?, "c++"),
        };
        // It lists its macros, and says which programs it runs and where it looks for headers.
        let question = ["-dM", "-E", "-v", "-x", language, "-"].map(str::to_owned);
        let answer = folder.ask(&[&command[..], &question].concat())?;
        let number = |name: &str| {
            let start = format!("#define {name} ");
            answer.lines().find_map(|line| line.strip_prefix(&start)?.parse().ok())
        };
        ensure!(
            OS != Os::Windows || number("__SIZEOF_POINTER__") == Some(8),
            "`{}` builds 32-bit programs, which differ from a judge's. A 64-bit MinGW is needed. {}",
            command[0],
            install::advice(folder.source.language)
        );
        let clang_version = number("__clang_major__");
        let major_version = clang_version.or(number("__GNUC__")).unwrap_or_default();
        Ok(Compiler {
            is_clang: clang_version.is_some(),
            search_path: folder
                .source
                .headers
                .iter()
                .cloned()
                .chain(search_path(&answer))
                .collect(),
            key: key_of(&command, &answer),
            command,
            major_version,
        })
    }

    /// Whether the command names a source of its own. The compiler lists the headers of only one.
    pub fn has_other_sources(&self) -> bool {
        self.command
            .iter()
            .any(|word| Language::of(Path::new(word)).is_ok_and(Language::is_c_or_cpp))
    }

    /// Flags that let through what gcc 10 does.
    pub fn leniency(&self, language: Language) -> Vec<&'static str> {
        let is_c = matches!(language, Language::C(_));
        let mut flags = Vec::new();
        if self.is_clang {
            flags.push("-Wno-unknown-warning-option");
            flags.extend(ONCE_ONLY_WARNINGS);
            flags.extend(ERRORS_ONLY_IN_CLANG);
            flags.extend(KEEP_OLD_FUNCTIONS);
        } else if is_c && self.major_version >= 14 {
            flags.extend(ONCE_ONLY_WARNINGS);
            flags.push("-Wno-error=declaration-missing-parameter-type");
        }
        // Until gcc 13, nearly every header brought `uint64_t` and its kin along.
        if !is_c && (self.is_clang || self.major_version >= 13) {
            flags.extend(["-include", "cstdint"]);
        }
        flags
    }

    /// Such as "gcc 12".
    pub fn name(&self) -> String {
        let family = if self.is_clang { "clang" } else { "gcc" };
        format!("{family} {}", self.major_version)
    }
}

fn search_path(answer: &str) -> impl Iterator<Item = PathBuf> + use<'_> {
    let lines = answer.lines().skip_while(|line| !line.ends_with("search starts here:"));
    let lines = lines.take_while(|line| !line.starts_with("End of search list"));
    lines.map(|line| PathBuf::from(line.trim())).filter(|path| path.is_absolute())
}

/// The answer shows the flags that a wrapper adds, and names the programs behind the command.
fn key_of(command: &[String], answer: &str) -> Key {
    // clang also names the folder that it was started in, which is another each time.
    let words = answer.split_ascii_whitespace().filter(|word| !word.contains(SCRATCH_PREFIX));
    let words = Vec::from_iter(words.map(|word| word.trim_matches('"')));
    let paths = words.iter().copied().filter(|word| Path::new(word).is_absolute());
    let tools = command.iter().map(String::as_str).chain(paths).chain(["as", "ld"]);
    Key::of((command, &words, toolchain::of_tools(tools)))
}

/// The command in an environment variable. As for `make`, it may have arguments: `ccache g++`.
fn command_in(variable: &str, default: &str) -> Result<Vec<String>> {
    let value = std::env::var(variable).unwrap_or_default();
    let mut words = vec![value.clone()];
    if !Path::new(&value).is_file() {
        // A shell would take the backslashes of a Windows path for escapes.
        let split = shlex::split(&value.replace(MAIN_SEPARATOR, "/"));
        words = split.with_context(|| format!("{variable} has an open quote"))?;
    }
    match words.first_mut() {
        None => words.push(default.to_owned()),
        // The compiler is started in another folder.
        Some(program) if program.contains(is_separator) => {
            *program = path::absolute(&*program)?.to_string_lossy().into_owned();
        }
        Some(_) => {}
    }
    Ok(words)
}
