//! Rust, built by `rustc` alone, as BOJ does it.

use anyhow::Result;

use super::folder::{BuildFolder, Compiled};

pub fn compile(folder: &mut BuildFolder) -> Result<Compiled> {
    let source = folder.copy_source()?;
    folder.copy_modules()?;
    let binary = folder.path("main");
    let is_built = folder.run(&["rustc", "--edition", "2021", "-O", "-o", &binary, &source])?;
    Ok(is_built.then(|| vec![binary]))
}
