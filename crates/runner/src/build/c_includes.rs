//! What the `#include` lines of a C or C++ program mean for the cache.
//!
//! The compiler lists the headers that it has found, but not the places where it looked in vain. A
//! new file in such a place would change the program, so those places are worked out here.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::cache::Key;
use crate::companions::companions;
use crate::source::Source;

/// With one of these, the program depends on the clock, or on a file that no compiler lists.
const UNCACHEABLE: [&str; 5] = ["__DATE__", "__TIME__", "__TIMESTAMP__", ".incbin", "__has_embed"];

/// For each header that the program names, which folders have one. `None` if that cannot be told.
pub fn lookups(source: &Source, search_path: &[PathBuf]) -> Option<Key> {
    let mut files = vec![source.clone()];
    for path in companions(source).ok()? {
        files.push(Source::read(&path, Some(source.language), source.encoding).ok()?);
    }
    let mut is_there = Vec::new();
    for file in files {
        let code = file.code().replace("\\\r\n", "").replace("\\\n", "");
        if UNCACHEABLE.iter().any(|word| code.contains(word)) {
            return None;
        }
        for name in header_names(&code)? {
            let folders = file.folder.iter().chain(&source.folder).chain(search_path);
            is_there.extend(folders.map(|folder| folder.join(name).is_file()));
        }
    }
    Some(Key::of(is_there))
}

/// Those in `#include` and `__has_include`. `None` if a macro gives one.
fn header_names(code: &str) -> Option<Vec<&str>> {
    let included = code.lines().filter_map(after_include);
    let tested = code.split("__has_include").skip(1).filter_map(|rest| {
        // Without a bracket, it only asks whether the compiler knows `__has_include`.
        rest.trim_start_matches("_next").trim_start().strip_prefix('(')
    });
    included.chain(tested).map(name_at_start).collect()
}

/// The rest of a line that starts with `#include`.
pub fn after_include(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    Some(rest.trim_start_matches("_next").trim())
}

fn name_at_start(text: &str) -> Option<&str> {
    let rest = text.trim_start().strip_prefix(['<', '"'])?;
    Some(rest.split_once(['>', '"'])?.0)
}

/// The headers, and each path at which a new file would be found before one of them.
pub fn with_earlier_places(headers: Vec<PathBuf>, search_path: &[PathBuf]) -> Vec<PathBuf> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let real_search_path = Vec::from_iter(search_path.iter().map(|folder| real(folder)));
    let mut places = BTreeSet::new();
    for header in &headers {
        let real_header = real(header);
        for (index, folder) in search_path.iter().enumerate() {
            // Compilers differ in whether they resolve links and `..` in the paths that they list.
            let name = header.strip_prefix(folder);
            let Ok(name) = name.or(real_header.strip_prefix(&real_search_path[index])) else {
                continue;
            };
            places.extend(search_path[..index].iter().map(|earlier| first_absent(earlier, name)));
        }
    }
    places.extend(headers);
    places.into_iter().collect()
}

/// One absent folder stands for all the files that could be in it.
fn first_absent(folder: &Path, name: &Path) -> PathBuf {
    let mut path = folder.to_owned();
    for part in name {
        path.push(part);
        if !path.exists() {
            break;
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_header_is_named_plainly_or_cannot_be_told() {
        let code = "# include<a>\n#ifdef __has_include\n#if __has_include (\"b.h\") || \
            __has_include(<c/d>)\nint include;";
        assert_eq!(header_names(code), Some(vec!["a", "b.h", "c/d"]));
        assert_eq!(header_names("#include HEADER"), None);
        assert_eq!(header_names("#if __has_include(NAME(debug))"), None);
    }
}
