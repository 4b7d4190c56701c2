//! Rust, built by `rustc` alone, as BOJ was reported to do.

use std::fs;

use anyhow::Result;
use studylog_base::Limits;
use studylog_system::{Os, OS};

use super::c_flags::stack_flag;
use super::cached::{self, Compilation};
use super::folder::{BuildFolder, Compiled};
use super::{depfile, toolchain, BuildMode};
use crate::cache::Key;

/// Nine tenths of the program would be the standard library's debugging data, which only slows a copy.
const RUSTC: [&str; 5] = ["rustc", "--edition", "2021", "-O", "-Cstrip=debuginfo"];

pub fn compile(folder: &mut BuildFolder, mode: BuildMode, limits: Limits) -> Result<Compiled> {
    let mut rustc = RUSTC.to_vec();
    if mode == BuildMode::Sanitized {
        rustc.push("-Coverflow-checks");
    }
    let stack = stack_option(folder, limits)?;
    folder.has_enough_stack = stack.is_some();
    rustc.extend(stack.as_deref());
    let binary = folder.executable();
    let recipe = Key::of((toolchain::rust(folder)?, &rustc));
    let is_built =
        cached::build(folder, Some(recipe), |folder| run_rustc(folder, &rustc, &binary))?;
    Ok(is_built.then(|| vec![binary]))
}

/// `None` where the runner sets the stack's size.
fn stack_option(folder: &mut BuildFolder, limits: Limits) -> Result<Option<String>> {
    let flag = match OS {
        Os::Linux => return Ok(None),
        Os::Windows if folder.ask(&["rustc", "-vV"])?.contains("-msvc") => {
            format!("/STACK:{}", limits.megabytes.min(2000) << 20)
        }
        _ => stack_flag(limits),
    };
    Ok(Some(format!("-Clink-arg={flag}")))
}

fn run_rustc(folder: &mut BuildFolder, rustc: &[&str], binary: &str) -> Result<Compilation> {
    let source = folder.copy_source()?;
    folder.copy_modules()?;
    // The list's path is part of a longer word, in which a comma would end it.
    let list = folder.path("used.d");
    let emit = if list.contains(',') { "link".to_owned() } else { format!("link,dep-info={list}") };
    if !folder.run(&[rustc, &["--emit", &emit, "-o", binary, &source]].concat())? {
        return Ok(Compilation::Failed);
    }
    let reads_a_variable = fs::read_to_string(&list).is_ok_and(|it| it.contains("# env-dep:"));
    Ok(Compilation::Built(depfile::read(&list).filter(|_| !reads_a_variable)))
}
