//! From a source to a program that can be run, or to a compile error.
//!
//! A compile error is a verdict, so it must be the program's own. When a build fails, a program
//! that is known to be right is built in the same way. If that fails too, the toolchain is broken.

mod c;
mod c_compiler;
mod c_flags;
mod c_includes;
mod c_wrapper;
mod cached;
mod depfile;
mod folder;
mod java;
mod java_classes;
mod java_tools;
mod java_wrapper;
mod javascript;
mod mode;
mod precompiled;
mod probe;
mod python;
mod rust;
mod toolchain;
mod tools;
mod windows;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, Result};
use studylog_base::function::Function;
use studylog_base::{Language, Limits, Site};
use studylog_system::{Os, Runner, OS};

pub(crate) use folder::COPY_STEM;
use folder::{BuildFolder, COPIES, PRODUCTS};
pub use mode::BuildMode;
pub use probe::probe;
pub(crate) use tools::{java_tool, script};

use crate::identity::Identity;
use crate::program::Program;
use crate::source::Source;
use crate::warm::{Recipe, Warm};
use crate::{function, install, machine};

/// A time limit up to this many seconds is not much more than a slow machine takes to start a runtime.
const TIGHT_SECONDS: f64 = 1.0;

pub type Built = Result<Program, CompileError>;

#[derive(Clone, Debug)]
pub struct CompileError {
    /// The compiler's words.
    pub output: String,
    /// For C and C++, which another compiler might build: the one that did not, such as "gcc 12".
    pub compiler: Option<String>,
}

/// `limits` are what the program will run under. Its stack is sized by them.
pub fn build(
    runner: &mut Runner,
    source: &Source,
    site: Site,
    mode: BuildMode,
    limits: Limits,
) -> Result<Built> {
    if OS == Os::Windows {
        windows::ensure_same_meaning(source)?;
    }
    let error = match compile(BuildFolder::new(runner, source, site)?, mode, limits)? {
        Ok(mut program) => {
            // A build for one of our tools is run only once or twice, and is not timed.
            if mode != BuildMode::AsJudged {
                return Ok(Ok(program));
            }
            let warm = Recipe::of(source).map(|it| Warm::new(it, program.command.clone(), limits));
            program.warm = warm.map(Arc::new);
            program.start_up = start_up(runner, source.language, site, limits)?;
            // In C and C++, a missing function has already failed the build.
            if let (Some(wanted), false) = (&source.function, source.language.is_c_or_cpp()) {
                if program.lacks_its_function(runner)? {
                    return unfit(source, wanted);
                }
            }
            return Ok(Ok(program));
        }
        Err(error) => error,
    };
    if let Some(line) = machine::trouble_in_build(&error.output, &source.text()) {
        bail!("this machine could not build {}: {line:.300}", source.name);
    }
    let language = source.language;
    let empty = empty_program(language);
    let mut folder = BuildFolder::new(runner, &empty, site)?;
    // The question is whether the toolchain works now.
    folder.uses_cache = false;
    if let Err(error) = compile(folder, mode, limits)? {
        bail!(
            "this machine cannot build even an empty {language} program:\n{:.2000}\n{}",
            error.output.trim_end(),
            install::advice(language)
        );
    }
    Ok(Err(error))
}

/// How long this machine takes to start the language's runtime, where that could make a TLE.
fn start_up(
    runner: &mut Runner,
    language: Language,
    site: Site,
    limits: Limits,
) -> Result<Duration> {
    let has_runtime = !language.is_c_or_cpp() && language != Language::Rust;
    if !has_runtime || limits.seconds > TIGHT_SECONDS {
        return Ok(Duration::ZERO);
    }
    let empty = empty_program(language);
    let folder = BuildFolder::new(runner, &empty, site)?;
    let Ok(mut program) = compile(folder, BuildMode::AsJudged, limits)? else {
        return Ok(Duration::ZERO);
    };
    program.limits.seconds = limits.generous().seconds;
    let first = program.run(runner, "", None)?.usage.cpu;
    let second = program.run(runner, "", None)?.usage.cpu;
    Ok(first.max(second))
}

fn compile(mut folder: BuildFolder, mode: BuildMode, limits: Limits) -> Result<Built> {
    let source = folder.source;
    let command = match source.language {
        Language::C(_) | Language::Cpp(_) => c::compile(&mut folder, mode, limits)?,
        Language::Rust => rust::compile(&mut folder, mode, limits)?,
        Language::Python | Language::PyPy => python::compile(&mut folder, mode, limits)?,
        Language::Java => java::compile(&mut folder, mode, limits)?,
        Language::JavaScript => javascript::compile(&mut folder, limits)?,
    };
    if let (Some(wanted), true) = (&source.function, folder.is_unfit) {
        return unfit(source, wanted);
    }
    let mut aliases = folder.aliases();
    if source.function.is_some() && source.language == Language::Java {
        aliases.0.extend(java_wrapper::aliases(source));
    }
    // Node.js runs copies of its modules. Python reads the originals, which the identity sees to.
    let code = if source.language == Language::JavaScript { COPIES } else { PRODUCTS };
    Ok(match command {
        Some(command) => Ok(Program {
            language: source.language,
            limits,
            identity: Identity::of_build(source, folder.root(), code, &folder.standard_modules)
                .map(Arc::new),
            warnings: aliases.apply(&folder.warnings),
            has_enough_stack: folder.has_enough_stack,
            start_up: Duration::ZERO,
            command,
            environment: folder.environment,
            aliases,
            encoding: source.encoding,
            wrapper: source.function.is_some().then_some(folder.wrapper),
            warm: None,
        }),
        None => {
            Err(CompileError { output: aliases.apply(&folder.output), compiler: folder.compiler })
        }
    })
}

fn unfit(source: &Source, wanted: &Function) -> Result<Built> {
    Ok(Err(CompileError { output: function::unfit(source, wanted)?, compiler: None }))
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
    Source::in_memory(name, language, text.into())
}
