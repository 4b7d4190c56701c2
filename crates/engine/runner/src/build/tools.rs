//! Programs of our own that run beside a learner's, in its runtime.

use std::fs;

use anyhow::{anyhow, Context, Result};
use studylog_base::{Language, Site};
use studylog_system::Runner;
use tempfile::TempDir;

use super::folder::BuildFolder;
use super::java;
use crate::source::Source;

/// Writes a script to the scratch folder, and returns its path.
pub fn script(runner: &Runner, name: &str, text: &str) -> Result<String> {
    let path = TempDir::with_prefix_in("tool-", runner.scratch())?.keep().join(name);
    fs::write(&path, text).context("cannot write to the scratch folder")?;
    Ok(path.to_string_lossy().into_owned())
}

/// Compiles one file of Java, unless the cache has it. Returns the folder of its classes.
pub fn java_tool(runner: &mut Runner, name: &str, text: &str) -> Result<String> {
    let source = Source::in_memory(format!("{name}.java"), Language::Java, text.into());
    let mut folder = BuildFolder::new(runner, &source, Site::Boj)?;
    let classes = java::compile_classes(&mut folder)?;
    classes.ok_or_else(|| anyhow!("this JDK cannot compile {name}.java:\n{:.2000}", folder.output))
}
