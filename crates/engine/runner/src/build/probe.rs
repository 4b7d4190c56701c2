//! Finds out whether a language works on this machine, by building and running an empty program.

use anyhow::{bail, Result};
use studylog_base::{Language, Site};
use studylog_system::Runner;

use super::c_compiler::Compiler;
use super::folder::BuildFolder;
use super::{compile, empty_program, BuildMode};

/// Returns the name and the version of the language's compiler or runtime.
pub fn probe(runner: &mut Runner, language: Language) -> Result<String> {
    let empty = empty_program(language);
    let limits = Site::Boj.usual_limits().generous();
    let mut folder = BuildFolder::new(runner, &empty, Site::Boj)?;
    folder.uses_cache = false;
    let program = match compile(folder, BuildMode::AsJudged, limits)? {
        Ok(program) => program,
        Err(error) => bail!("it cannot build an empty program:\n{:.2000}", error.output),
    };
    program.run(runner, "", None)?.into_text()?;

    let mut folder = BuildFolder::new(runner, &empty, Site::Boj)?;
    let answer = match language {
        Language::C(_) | Language::Cpp(_) => Compiler::find(&mut folder)?.name(),
        Language::Rust => folder.ask(&["rustc", "--version"])?,
        Language::Java => folder.ask(&["javac", "-version"])?,
        Language::JavaScript => format!("node {}", folder.ask(&["node", "--version"])?),
        Language::Python | Language::PyPy => folder.ask(&[&program.command[0], "--version"])?,
    };
    // The words that follow the version say when and how it was built.
    Ok(Vec::from_iter(answer.split_whitespace().take(2)).join(" "))
}
