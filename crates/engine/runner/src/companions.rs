//! Finds the files beside a program that it uses: its headers, modules and classes.
//!
//! Little is parsed. A word or a string in the right place is taken for a file's name if such a file
//! exists, so a file may be found that the program does not need.

use std::path::{Path, PathBuf};

use anyhow::Result;
use studylog_base::Language;

use crate::python_imports::{files_for, imported_names};
use crate::source::Source;

/// What may be left off the path of a module in Rust or JavaScript.
const ENDINGS: [&str; 6] = ["", ".js", ".json", "/index.js", ".rs", "/mod.rs"];
/// Only code counts: an `input.txt` would not be there at the real judge either.
const EXTENSIONS: [&str; 5] = ["js", "cjs", "mjs", "json", "rs"];

/// The files that the source uses, those that they use, and so on.
pub fn companions(source: &Source) -> Result<Vec<PathBuf>> {
    let Some(home) = &source.folder else { return Ok(Vec::new()) };
    let itself = without_dots(home.join(&source.name));
    let mut todo = used_by(source, home, home);
    let mut found = Vec::new();
    while let Some(path) = todo.pop() {
        // If Node.js saw this file, it could take the program for another kind of module.
        if found.contains(&path) || path.ends_with("package.json") || Some(&path) == itself.as_ref()
        {
            continue;
        }
        let module = Source::read(&path, Some(source.language), source.encoding)?;
        todo.extend(used_by(&module, path.parent().unwrap_or(home), home));
        found.push(path);
    }
    Ok(found)
}

/// The source, and then its companions, each read as the source is.
pub fn with_companions(source: &Source) -> Result<Vec<Source>> {
    let mut files = vec![source.clone()];
    for path in companions(source)? {
        files.push(Source::read(&path, Some(source.language), source.encoding)?);
    }
    Ok(files)
}

/// `file` lies in `folder`, and the program itself in `home`.
fn used_by(file: &Source, folder: &Path, home: &Path) -> Vec<PathBuf> {
    let code = file.code();
    let paths = match file.language {
        Language::C(_) | Language::Cpp(_) => {
            [headers(&code, folder), headers(&code, home)].concat()
        }
        Language::Python | Language::PyPy => {
            let files = |name: &String| [files_for(name, folder), files_for(name, home)].concat();
            imported_names(&code).iter().flat_map(files).collect()
        }
        Language::Java => classes(&code, folder),
        Language::JavaScript | Language::Rust => {
            // In Rust, the modules of `a.rs` are in the folder `a`.
            let own_folder = folder.join(&file.name).with_extension("");
            [modules(&code, folder), modules(&code, &own_folder)].concat()
        }
    };
    paths.into_iter().filter(|path| path.is_file()).filter_map(without_dots).collect()
}

fn headers(code: &str, folder: &Path) -> Vec<PathBuf> {
    let directives = code.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    let includes = directives.filter(|directive| directive.trim_start().starts_with("include"));
    includes.filter_map(|include| include.split('"').nth(1)).map(|name| folder.join(name)).collect()
}

fn classes(code: &str, folder: &Path) -> Vec<PathBuf> {
    let words = dotted_words(code);
    let after = |keyword: &'static str| {
        words.windows(2).filter(move |pair| pair[0] == keyword).map(|pair| pair[1])
    };
    let top = folder.join("../".repeat(package_depth(code)));
    let mut folders = vec![folder.to_owned()];
    for import in after("import").chain(after("static")) {
        let packages = Path::new(&import.replace('.', "/"))
            .ancestors()
            .map(|it| top.join(it))
            .collect::<Vec<_>>();
        folders.extend(packages.into_iter().filter(|it| *it != top && it.is_dir()));
    }
    let declared: Vec<_> = after("class").collect();
    let mut names: Vec<_> = words.iter().flat_map(|word| word.split('.')).collect();
    names.retain(|name| !name.is_empty() && !declared.contains(name));
    names.sort();
    names.dedup();
    let file_in =
        |folder: &PathBuf| Vec::from_iter(names.iter().map(|it| folder.join(format!("{it}.java"))));
    folders.iter().flat_map(file_in).collect()
}

/// A file of `package a.b` lies two folders below the top of its source tree.
pub fn package_depth(code: &str) -> usize {
    let declaration = code.split(';').next().and_then(|it| it.trim().strip_prefix("package"));
    declaration.map_or(0, |name| name.split('.').count())
}

/// Names such as `a.b`, without all that is between them.
fn dotted_words(code: &str) -> Vec<&str> {
    let words = code.split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c));
    words.filter(|word| !word.is_empty()).collect()
}

fn modules(code: &str, folder: &Path) -> Vec<PathBuf> {
    // Every second piece of a line lies between two quotes.
    let strings = code.lines().flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2));
    let strings = strings.filter(|text| text.starts_with('.') || text.ends_with(".rs"));
    let declared = code.split("mod ").skip(1).filter_map(|rest| rest.split_once(';'));
    let names = strings.chain(declared.map(|(name, _)| name.trim()));
    let paths = names.flat_map(|name| ENDINGS.map(|ending| folder.join(format!("{name}{ending}"))));
    let is_code =
        |path: &PathBuf| EXTENSIONS.iter().any(|it| path.extension() == Some(it.as_ref()));
    paths.filter(is_code).collect()
}

/// Each file gets one path, or modules that use each other would be read for ever.
pub fn without_dots(path: PathBuf) -> Option<PathBuf> {
    Some(dunce::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
}
