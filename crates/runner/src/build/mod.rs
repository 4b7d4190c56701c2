//! From a source to a program that can be run, or to a compile error.
//!
//! A compile error is a verdict, so it must be the program's own. When a build fails, a program
//! that is known to be right is built in the same way. If that fails too, the toolchain is broken.

mod c;
mod c_compiler;
mod folder;
mod java;
mod javascript;
mod python;
mod rust;

use anyhow::{bail, Result};
use studylog_base::{Language, Limits};

pub use c::BuildMode;
use folder::BuildFolder;

use crate::machine;
use crate::process::Runner;
use crate::program::Program;
use crate::source::Source;

pub type Built = Result<Program, CompileError>;

#[derive(Clone, Debug)]
pub struct CompileError {
    /// The compiler's words.
    pub output: String,
    /// Why the real judge might build it all the same.
    pub caveat: Option<String>,
}

/// `limits` are what the program will run under. A runtime's heap is sized by them.
pub fn build(
    runner: &mut Runner,
    source: &Source,
    mode: BuildMode,
    limits: Limits,
) -> Result<Built> {
    let error = match compile(runner, source, mode, limits)? {
        Ok(program) => return Ok(Ok(program)),
        Err(error) => error,
    };
    if let Some(line) = machine::trouble_in_build(&error.output, &source.text()) {
        bail!("this machine could not build {}: {line:.300}", source.name);
    }
    let language = source.language;
    if let Err(error) = compile(runner, &empty_program(language), mode, limits)? {
        bail!(
            "this machine cannot build even an empty {language} program:\n{:.2000}",
            error.output
        );
    }
    Ok(Err(error))
}

fn compile(runner: &mut Runner, source: &Source, mode: BuildMode, limits: Limits) -> Result<Built> {
    let mut folder = BuildFolder::new(runner, source)?;
    let command = match source.language {
        Language::C(_) | Language::Cpp(_) => c::compile(&mut folder, mode)?,
        Language::Rust => rust::compile(&mut folder)?,
        Language::Python => python::compile(&mut folder, "python3")?,
        Language::PyPy => python::compile(&mut folder, "pypy3")?,
        Language::Java => java::compile(&mut folder, limits)?,
        Language::JavaScript => javascript::compile(&mut folder, limits)?,
    };
    let aliases = folder.aliases();
    Ok(match command {
        Some(command) => Ok(Program {
            language: source.language,
            limits,
            command,
            environment: folder.environment,
            aliases,
            encoding: source.encoding,
        }),
        None => Err(CompileError { output: aliases.apply(&folder.output), caveat: folder.caveat }),
    })
}

fn empty_program(language: Language) -> Source {
    let text = match language {
        Language::C(_) => "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }",
        Language::Cpp(_) => "#include <new>\nint main() { delete new int; }",
        Language::Rust => "fn main() {}",
        Language::Java => "class Main { public static void main(String[] arguments) {} }",
        Language::Python | Language::PyPy | Language::JavaScript => "",
    };
    let name = format!("empty.{}", language.extension());
    Source { name, language, bytes: text.into(), encoding: None, folder: None, headers: None }
}
