//! C and C++, on whichever compiler `CC` and `CXX` name.

use std::path::{Path, PathBuf};

use anyhow::{bail, Result};
use studylog_base::{Language, Limits};
use studylog_system::{as_argument, Os, OS};

use super::c_compiler::Compiler;
use super::c_flags::{Flags, IMAGE_BASE};
use super::cached::{self, Compilation};
use super::folder::{BuildFolder, Compiled};
use super::precompiled::{self, Precompiled, WHOLE_LIBRARY};
use super::{c_includes, c_wrapper, depfile, BuildMode};
use crate::cache::Key;
use crate::function::c_call;
use crate::machine;

/// What clang says of the parts of gcc's library that we cannot supply.
const NEEDS_GCC: [&str; 2] = ["fatal error: 'ext/", "no member named '_Find_"];
const LINK_ERRORS: [&str; 2] = ["ld returned", "linker command failed"];

const OWN_STACK: &str = include_str!("../../include/own-stack.c");
const SAMPLER: &str = include_str!("../../tools/sampler.c");
const MINGW_CHECKS: &str = include_str!("../../tools/mingw-checks.c");

/// Has the linker print the path of each library that it reads.
const TRACE: &str = "-Wl,-t";
/// Where the compiler lists the headers that it reads.
const HEADER_LIST: &str = "used.d";
const PREAMBLE: &str = "include/preamble.h";

pub fn compile(folder: &mut BuildFolder, mode: BuildMode, limits: Limits) -> Result<Compiled> {
    let language = folder.source.language;
    let compiler = Compiler::find(folder)?;
    let mut flags = Flags::new(&compiler, language, folder.site, mode, limits);
    let mut added_call = String::new();
    if let Some(function) = &folder.source.function {
        let Some(call) = c_call::call(folder.source, function) else {
            return explain_failure(folder, &compiler, &flags);
        };
        flags.preamble += &c_wrapper::site_preamble(folder.source);
        flags.preamble += &c_wrapper::own_preamble(language);
        folder.wrapper.needs_answer = call.needs_answer;
        added_call = call.code;
    }
    // Only `main` gets the larger stack. A thread's is still sized by the machine's limit.
    let may_start_threads = folder.source.code().contains("thread");
    let has_own_stack = OS != Os::Linux || flags.own_stack_megabytes.is_some();
    folder.has_enough_stack = has_own_stack && !may_start_threads;
    let lookups = c_includes::own_lookups(folder.source, &compiler.search_path);
    let mut recipe = None;
    if lookups.is_some() && !compiler.has_other_sources() {
        let ours = (WHOLE_LIBRARY, OWN_STACK, SAMPLER, MINGW_CHECKS, c_wrapper::UNITS, &added_call);
        recipe = Some(Key::of((compiler.key, &flags, ours, lookups)));
    }
    let build = Build { compiler: &compiler, flags: &flags, mode, added_call: &added_call };
    if cached::build(folder, recipe, |folder| build.run(folder))? {
        return Ok(Some(vec![folder.executable()]));
    }
    if compiler.is_clang && NEEDS_GCC.iter().any(|words| folder.output.contains(words)) {
        bail!("the program needs gcc's own library, which clang lacks here; set CXX to a g++");
    }
    if !added_call.is_empty() && !is_link_error(&folder.output) {
        return explain_failure(folder, &compiler, &flags);
    }
    folder.compiler = Some(compiler.name());
    Ok(None)
}

/// Compiles a function without its wrapper, so that the errors are its own. If it has none, then it
/// is the call that does not fit.
fn explain_failure(
    folder: &mut BuildFolder,
    compiler: &Compiler,
    flags: &Flags,
) -> Result<Compiled> {
    let preamble = folder.write(PREAMBLE, c_wrapper::site_preamble(folder.source))?;
    let source = folder.copy_source()?;
    let mut command =
        [&compiler.command[..], &flags.for_compiling, &search_flags(folder)?].concat();
    command.extend(["-fsyntax-only", "-include", &preamble, &source].map(str::to_owned));
    folder.is_unfit = folder.run(&command)?;
    folder.compiler = Some(compiler.name());
    Ok(None)
}

fn is_link_error(output: &str) -> bool {
    LINK_ERRORS.iter().any(|words| output.contains(words))
}

struct Build<'a> {
    compiler: &'a Compiler,
    flags: &'a Flags,
    mode: BuildMode,
    /// Empty unless the program is a function.
    added_call: &'a str,
}

impl Build<'_> {
    fn run(&self, folder: &mut BuildFolder) -> Result<Compilation> {
        let source = folder.copy_source()?;
        if !self.added_call.is_empty() {
            let with_call = [&folder.source.for_compiler(), self.added_call.as_bytes()].concat();
            folder.write(&source, with_call)?;
        }
        if let Some(precompiled) = self.precompiled_header(folder) {
            let is_built = self.run_compiler(folder, &source, Some(&precompiled.header));
            let as_given = as_argument(&source, folder.runner.scratch());
            // Whatever could be the header's fault is settled by a build without it.
            match is_built {
                _ if !precompiled.is_intact() => {}
                Ok(true) => {
                    return Ok(Compilation::Built(self.files_read(folder, Some(&precompiled))));
                }
                Ok(false) if blames_only(&as_given, &folder.output, &precompiled) => {
                    return Ok(Compilation::Failed);
                }
                _ => {}
            }
        }
        Ok(match self.run_compiler(folder, &source, None)? {
            true => Compilation::Built(self.files_read(folder, None)),
            false => Compilation::Failed,
        })
    }

    fn precompiled_header(&self, folder: &mut BuildFolder) -> Option<Precompiled> {
        // A header takes longer to make than it saves in one build, and few programs are profiled.
        let is_worth_it = folder.uses_cache && self.mode != BuildMode::Profiled;
        if !is_worth_it || !matches!(folder.source.language, Language::Cpp(_)) {
            return None;
        }
        // On LeetCode, the preamble has the whole library.
        let has_slow_preamble = folder.source.is_leetcode_style();
        let includes = precompiled::text_for(folder.source, self.compiler);
        let includes = includes.or(has_slow_preamble.then(Vec::new))?;
        let text = [self.flags.preamble.as_bytes(), &includes].concat();
        let command = [&self.compiler.command[..], &self.flags.for_compiling].concat();
        Precompiled::of(folder, self.compiler, &command, &text).ok()
    }

    fn run_compiler(
        &self,
        folder: &mut BuildFolder,
        source: &str,
        precompiled: Option<&Path>,
    ) -> Result<bool> {
        let mut command = self.compiler.command.clone();
        // It is used only if it is the first to be included.
        if let Some(header) = precompiled {
            command.extend(["-include".to_owned(), header.to_string_lossy().into_owned()]);
        }
        command.extend(self.flags.for_compiling.clone());
        if precompiled.is_none() && !self.flags.preamble.is_empty() {
            let preamble = folder.write(PREAMBLE, &self.flags.preamble)?;
            command.extend(["-include".to_owned(), preamble]);
        }
        command.extend(search_flags(folder)?);
        let (list, binary) = (folder.path(HEADER_LIST), folder.executable());
        command.extend(["-MD", "-MF", &list, TRACE, "-o", &binary, source].map(str::to_owned));
        if !self.added_call.is_empty() {
            command.extend(c_wrapper::compile_units(folder, self.compiler)?);
        }
        command.extend(self.flags.for_linking.clone());
        if let Some(megabytes) = self.flags.own_stack_megabytes {
            let size = format!("-DSTACK_MEGABYTES={megabytes}");
            command.push(self.compile_unit(folder, "own-stack", OWN_STACK, &[size])?);
            command.push("-Wl,--wrap=main".to_owned());
        }
        if self.mode == BuildMode::Profiled {
            command.push(self.compile_unit(folder, "sampler", SAMPLER, &[])?);
        }
        if self.mode == BuildMode::Sanitized && OS == Os::Windows {
            let base = format!("-DIMAGE_BASE={IMAGE_BASE}");
            command.push(self.compile_unit(folder, "mingw-checks", MINGW_CHECKS, &[base])?);
            // gcc looks for the sanitizers' library and its spec file, so it gets stand-ins for both.
            folder.write("libraries/libubsan.a", "!<arch>\n")?;
            folder.write("libraries/libsanitizer.spec", "*link_libubsan:\n-lm\n\n")?;
            command.extend(["-B".to_owned(), folder.path("libraries")]);
        }

        let is_built = folder.run(&command)?;
        if folder.output.contains(": warning: ") {
            folder.warnings = folder.output.clone();
        }
        if is_built || !is_link_error(&folder.output) {
            return Ok(is_built);
        }
        // Some systems leave the static libraries out, which is no fault of the program's.
        command.retain(|flag| flag != "-static" && flag != TRACE);
        folder.run(&command)
    }

    /// Compiles a file of our own C, and returns the path of its object file.
    fn compile_unit(
        &self,
        folder: &mut BuildFolder,
        stem: &str,
        text: &str,
        flags: &[String],
    ) -> Result<String> {
        let source = folder.write(format!("{stem}.c"), text)?;
        let object = folder.path(format!("{stem}.o"));
        let mut command = [&self.compiler.command, flags].concat();
        command.extend(["-c", "-o", &object, "-x", "c", &source].map(str::to_owned));
        folder.ask(&command)?;
        Ok(object)
    }

    /// The files that the build which has just succeeded depends on.
    fn files_read(
        &self,
        folder: &BuildFolder,
        precompiled: Option<&Precompiled>,
    ) -> Option<Vec<PathBuf>> {
        let mut headers = depfile::read(&folder.path(HEADER_LIST))?;
        headers.retain(|path| !precompiled.is_some_and(|it| it.covers(path)));
        // The key has seen to all that the program's own files look for.
        let beside = folder.beside().map(PathBuf::from);
        let (mut files, headers): (Vec<_>, _) =
            headers.into_iter().partition(|it| folder.leads_to(it));
        files.extend(c_includes::with_other_places(
            headers,
            &self.compiler.search_path,
            beside.as_deref(),
        )?);
        files.extend(precompiled.into_iter().flat_map(Precompiled::sources));
        let traced = folder.output.lines().map(PathBuf::from);
        files.extend(traced.filter(|path| path.is_absolute() && path.is_file()));
        Some(files)
    }
}

/// Where to look for headers.
fn search_flags(folder: &BuildFolder) -> Result<Vec<String>> {
    let mut flags = Vec::new();
    if let Some(beside) = folder.beside() {
        flags.extend(["-iquote".to_owned(), beside]);
    }
    if let Some(headers) = &folder.source.headers {
        flags.extend(["-I".to_owned(), headers.to_string_lossy().into_owned()]);
    }
    if matches!(folder.source.language, Language::Cpp(_)) {
        // This folder is searched last, so a compiler that has the header uses its own.
        folder.write("include/bits/stdc++.h", WHOLE_LIBRARY)?;
        flags.extend(["-idirafter".to_owned(), folder.path("include")]);
    }
    Ok(flags)
}

/// Whether a compiler's `output` is about the source, and would read the same without the header.
fn blames_only(source: &str, output: &str, precompiled: &Precompiled) -> bool {
    let is_error_in_source = |line: &str| line.starts_with(source) && line.contains(": error: ");
    output.lines().any(is_error_in_source)
        && !output.contains(&*precompiled.header.to_string_lossy())
        && machine::trouble_in_build(output, "").is_none()
}
