//! Skips the compiler when it has made just this program before.
//!
//! The key holds the toolchain, the flags, the source and the files beside it that it seems to use.
//! That last part is a guess, so afterwards the compiler is asked what it has read. A build that read
//! any other file beside the source is not kept. Nor is one that failed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use studylog_system::make_executable;
use walkdir::WalkDir;

use super::folder::{BuildFolder, PRODUCTS};
use crate::aliases::Aliases;
use crate::cache::{Entry, Key, Stamps, BUILDS};
use crate::companions::without_dots;
use crate::snapshot::Snapshot;

pub enum Compilation {
    Failed,
    /// With the files that it depends on, or `None` if they cannot be told.
    Built(Option<Vec<PathBuf>>),
}

#[derive(Serialize, Deserialize)]
struct Facts {
    /// The program's messages name the folder in which it was first built.
    aliases: Aliases,
    warnings: String,
    /// The name and the length of each file in the entry's body.
    products: Vec<(PathBuf, usize)>,
    /// Names that were looked for beside the source, in vain. It may lie in another folder next time.
    absent_beside: Vec<PathBuf>,
}

/// What a build depends on, beyond what its key covers.
struct Dependencies {
    stamps: Stamps,
    absent_beside: Vec<PathBuf>,
}

/// Fills the folder's products, from the cache or by `compile`. Returns whether the program builds.
///
/// `recipe` stands for the toolchain and the flags. Without one, the cache is not used.
pub fn build(
    folder: &mut BuildFolder,
    recipe: Option<Key>,
    compile: impl FnOnce(&mut BuildFolder) -> Result<Compilation>,
) -> Result<bool> {
    let start = SystemTime::now();
    let recipe = recipe.filter(|_| folder.uses_cache);
    let Some((recipe, snapshot)) = recipe.zip(Snapshot::of(folder.source).ok()) else {
        return Ok(matches!(compile(folder)?, Compilation::Built(_)));
    };
    let key = Key::of((recipe, snapshot.key));
    let beside = folder.beside().map(PathBuf::from);
    let is_beside = |name: &PathBuf| beside.as_ref().is_some_and(|it| it.join(name).is_file());
    let entry = BUILDS.get::<Facts>(key).filter(|it| !it.facts.absent_beside.iter().any(is_beside));
    if let Some(entry) = entry {
        restore(folder, entry).context("cannot write to the scratch folder")?;
        return Ok(true);
    }

    let Compilation::Built(files) = compile(folder)? else { return Ok(false) };
    let dependencies = files.and_then(|files| beyond_the_key(files, folder, &snapshot));
    // A file that was saved while the compiler ran may have been read before or after.
    let is_settled = |it: &Dependencies| it.stamps.are_older_than(start) && snapshot.is_current();
    if let Some(dependencies) = dependencies.filter(is_settled) {
        let _ = keep(folder, key, dependencies);
    }
    Ok(true)
}

/// `None` if one of `files` lies beside the source, and is not in the key.
fn beyond_the_key(
    files: Vec<PathBuf>,
    folder: &BuildFolder,
    snapshot: &Snapshot,
) -> Option<Dependencies> {
    let beside = folder.beside().map_or(folder.root().to_owned(), PathBuf::from);
    let (through_folder, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|path| folder.leads_to(path));
    let (present, absent): (Vec<_>, Vec<_>) =
        through_folder.into_iter().partition(|it| it.is_file());
    let real_root = dunce::canonicalize(folder.root()).ok()?;
    for path in present {
        let real = without_dots(path)?;
        if !real.starts_with(&real_root) && !snapshot.holds(&real) {
            return None;
        }
    }
    let name_of = |path: &PathBuf| path.strip_prefix(&beside).ok().map(Path::to_owned);
    let absent_beside = absent.iter().map(name_of).collect::<Option<_>>()?;
    let are_absolute = others.iter().all(|path| path.is_absolute());
    are_absolute.then(|| Dependencies { stamps: Stamps::of(others), absent_beside })
}

fn keep(folder: &BuildFolder, key: Key, dependencies: Dependencies) -> Result<()> {
    let Dependencies { stamps, absent_beside } = dependencies;
    let top = folder.root().join(PRODUCTS);
    let mut facts = Facts {
        aliases: folder.aliases(),
        warnings: folder.warnings.clone(),
        products: Vec::new(),
        absent_beside,
    };
    let mut body = Vec::new();
    for entry in WalkDir::new(&top) {
        let path = entry?.into_path();
        if path.is_file() {
            let bytes = fs::read(&path)?;
            facts.products.push((path.strip_prefix(&top)?.to_owned(), bytes.len()));
            body.extend(bytes);
        }
    }
    BUILDS.put(key, &stamps, &facts, &body);
    Ok(())
}

/// A copy is run, so that clearing the cache cannot take a program away from a judge.
fn restore(folder: &mut BuildFolder, Entry { facts, body, .. }: Entry<Facts>) -> Result<()> {
    let mut rest = &body[..];
    for (name, length) in facts.products {
        let bytes = rest.split_off(..length).context("an entry of the cache is too short")?;
        let path = folder.write(Path::new(PRODUCTS).join(name), bytes)?;
        make_executable(Path::new(&path))?;
    }
    folder.warnings = facts.warnings;
    folder.first_aliases = Some(facts.aliases);
    Ok(())
}
