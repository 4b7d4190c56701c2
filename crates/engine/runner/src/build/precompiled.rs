//! Precompiled headers, for programs that start with `bits/stdc++.h` or `testlib.h`.
//!
//! Most of such a program's build goes into reading that header. It is compiled once for each set of
//! flags, and the compiler is told to include the result first. The program's own `#include` then
//! finds nothing left to do. A program that lacks the line gets no header, and so still fails.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{ensure, Context, Result};
use studylog_base::text::read_file;

use super::c_compiler::Compiler;
use super::c_includes::{after_include, with_other_places};
use super::depfile;
use super::folder::BuildFolder;
use crate::cache::{Key, Stamps, HEADERS};
use crate::source::Source;

/// Our own `bits/stdc++.h`, for a compiler that has none.
pub const WHOLE_LIBRARY: &str = include_str!("../../include/bits/stdc++.h");

/// gcc's take from 75 to 175 MB.
const LARGEST: u64 = 200 << 20;

pub struct Precompiled {
    /// For `-include`. The compiler finds the compiled form beside it.
    pub header: PathBuf,
    /// Of the header, its compiled form, and all that it includes.
    stamps: Stamps,
}

/// The text to precompile for this program, if there is any.
///
/// Only the includes at its very top count. A `#define` or a `#pragma` changes all that follows it.
pub fn text_for(source: &Source, compiler: &Compiler) -> Option<Vec<u8>> {
    let (text, code) = (source.text(), source.code());
    // A backslash at its end continues a line, even a comment, over the next one.
    let plain_lines = text.lines().take_while(|line| !line.trim_end().ends_with('\\')).count();
    let lines = code.lines().take(plain_lines).filter(|line| !line.trim().is_empty());
    let names = Vec::from_iter(lines.map_while(after_include));
    let mut text = Vec::new();
    let mut names = &names[..];
    // It redefines `rand` around the headers that it includes, so it is of use only if it is first.
    if let [name @ ("\"testlib.h\"" | "<testlib.h>"), rest @ ..] = names {
        let beside = source.folder.iter().filter(|_| name.starts_with('"'));
        text = testlib(beside.chain(&compiler.search_path))?;
        names = rest;
    }
    // The standard headers may be included in any order.
    let first_other = names.iter().find(|name| !is_standard(name));
    if first_other == Some(&"<bits/stdc++.h>") {
        text.extend(whole_library().bytes());
    }
    (!text.is_empty()).then_some(text)
}

/// Lines that include the compiler's own `bits/stdc++.h`, or else stand for it.
pub fn whole_library() -> String {
    format!(
        "\n#if __has_include(<bits/stdc++.h>)\n#include <bits/stdc++.h>\n#else\n{WHOLE_LIBRARY}#endif\n"
    )
}

fn testlib<'a>(folders: impl Iterator<Item = &'a PathBuf>) -> Option<Vec<u8>> {
    let path = folders.map(|folder| folder.join("testlib.h")).find(|path| path.is_file())?;
    let bytes = read_file(&path).ok()?;
    // Without this guard, it would be read a second time. Another file of its name may lack it.
    String::from_utf8_lossy(&bytes).contains("#define _TESTLIB_H_").then_some(bytes)
}

/// `name` has its brackets, as in `<vector>` or `<stdio.h>`.
fn is_standard(name: &str) -> bool {
    let in_cpp = name.strip_suffix(".h>").map(|start| start.replacen('<', "<c", 1) + ">");
    let name = in_cpp.as_deref().unwrap_or(name);
    WHOLE_LIBRARY.lines().filter_map(after_include).any(|standard| standard == name)
}

impl Precompiled {
    /// From the cache, or else made now. `command` is the compiler with its flags.
    pub fn of(
        folder: &mut BuildFolder,
        compiler: &Compiler,
        command: &[String],
        text: &[u8],
    ) -> Result<Precompiled> {
        let key = Key::of((compiler.key, command, text));
        let path = |ending| HEADERS.path(key, ending).context("there is no cache");
        let header = path(".h")?;
        if let Some(entry) = HEADERS.get::<()>(key) {
            return Ok(Precompiled { header, stamps: entry.stamps });
        }

        HEADERS.make_room(LARGEST)?;
        // If another judge is making it, this one does without. That judge may have been paused.
        let lock = File::create(path(".lock")?)?;
        lock.try_lock()?;
        let start = SystemTime::now();
        let compiled = path(if compiler.is_clang { ".h.pch" } else { ".h.gch" })?;
        let _ = fs::remove_file(&compiled);
        HEADERS.write(key, ".h", &[text])?;
        let mut included = precompile(folder, command, &header, &compiled)?;

        included.retain(|path| *path != header);
        let sources = with_other_places(included, &compiler.search_path, None);
        let stamps = Stamps::of(sources.context("it cannot be kept")?);
        ensure!(stamps.are_older_than(start), "a header has just been changed");
        let stamps = stamps.and(Stamps::of([&header, &compiled]));
        HEADERS.forget_room();
        HEADERS.put(key, &stamps, &(), &[]);
        Ok(Precompiled { header, stamps })
    }

    pub fn is_intact(&self) -> bool {
        self.stamps.are_current()
    }

    /// The files that it was made from.
    pub fn sources(&self) -> impl Iterator<Item = PathBuf> + '_ {
        self.stamps.paths().filter(|path| path.parent() != self.header.parent()).cloned()
    }

    /// Whether a file is the header, or one that has gone into it.
    pub fn covers(&self, file: &Path) -> bool {
        self.stamps.holds(file)
    }
}

/// Returns the files that the header includes.
fn precompile(
    folder: &mut BuildFolder,
    command: &[String],
    header: &Path,
    compiled: &Path,
) -> Result<Vec<PathBuf>> {
    let list = folder.path("precompiled.d");
    let [from, to] = [header, compiled].map(Path::to_string_lossy);
    let more = ["-MD", "-MF", &list, "-x", "c++-header", "-c", &from, "-o", &to].map(str::to_owned);
    ensure!(folder.run(&[command, &more].concat())?, "the header does not compile");
    // It is too large for a checksum at every use, so a power cut must not leave half of it.
    File::options().write(true).open(compiled)?.sync_all()?;
    depfile::read(&list).context("the compiler did not say what it has read")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_standard_header_is_known_by_either_name() {
        assert!(["<vector>", "<cstdio>", "<stdio.h>"].into_iter().all(is_standard));
        assert!(!["<unistd.h>", "\"vector\"", "<bits/stdc++.h>", "X"].into_iter().any(is_standard));
    }
}
