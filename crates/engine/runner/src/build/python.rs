//! Python, on CPython or on PyPy.
//!
//! Modules beside the program are found, but only after the standard library's. A learner's folder
//! often holds a `queue.py` or a `random.py` that solves another problem, and at the real judge it
//! would not be in the way.

use anyhow::{bail, Result};
use studylog_base::{Language, Limits};
use studylog_system::{Os, OS};

use super::folder::{BuildFolder, Compiled};
use super::{script, BuildMode};
use crate::function::wrapper_arguments;
use crate::source::Source;
use crate::{install, machine};

const WRAPPER: &str = include_str!("../../wrappers/wrapper.py");
const PROFILER: &str = include_str!("../../tools/profiler.py");
const TRACER: &str = include_str!("../../tools/tracer.py");
const LARGE_STACK: &str = include_str!("../../tools/large_stack.py");
const WHEREABOUTS: &str = include_str!("../../tools/whereabouts.py");
const COMPILE: &str = "import py_compile, sys; py_compile.compile(*sys.argv[1:], doraise=True)";

pub fn compile(folder: &mut BuildFolder, mode: BuildMode, limits: Limits) -> Result<Compiled> {
    // A version manager's `python3` is a script that costs far more to start than Python does.
    let answer = ask_whereabouts(folder)?;
    let [.., interpreter, library, modules] = Vec::from_iter(answer.lines())[..] else {
        bail!("Python does not say where it is:\n{answer:.2000}");
    };
    if let Some(beside) = folder.beside() {
        let separator = if OS == Os::Windows { ';' } else { ':' };
        folder.environment.push(("PYTHONPATH".to_owned(), format!("{library}{separator}{beside}")));
    }
    folder.standard_modules = modules.split(' ').map(str::to_owned).collect();

    let source = folder.copy_source()?;
    let is_built = folder.run(&[interpreter, "-S", "-m", "py_compile", &source])?;
    if !is_built {
        return Ok(None);
    }
    let mut words = vec![interpreter.to_owned()];
    if !may_recurse_deeply(folder.source) {
        folder.has_enough_stack = true;
    } else if machine::caps_stack_below(limits) && can_run_in_a_thread(folder.source) {
        words.push(folder.write(folder.product("large_stack.py"), LARGE_STACK)?);
    }
    if mode == BuildMode::Profiled && folder.source.language == Language::PyPy {
        // A recursion that PyPy has compiled never gives the profiler's thread a turn.
        words.extend(["--jit".to_owned(), format!("function_threshold={}", i32::MAX)]);
    }
    match mode {
        BuildMode::Profiled => words.push(script(folder.runner, "profiler.py", PROFILER)?),
        BuildMode::Traced => {
            words.extend([script(folder.runner, "tracer.py", TRACER)?, source.clone()])
        }
        _ => {}
    }
    let Some(function) = &folder.source.function else {
        words.push(source);
        return Ok(Some(words));
    };
    // Python would compile the wrapper again for each case, which takes a fifth of a short run.
    let wrapper = folder.write(folder.product("wrapper.py"), WRAPPER)?;
    let compiled = folder.path("wrapper.pyc");
    folder.ask(&[interpreter, "-S", "-c", COMPILE, &wrapper, &compiled])?;
    Ok(Some([words, vec![compiled, source], wrapper_arguments(function)].concat()))
}

/// The first command that answers is used. On Windows, `python` is often the Microsoft Store's stub,
/// which only fails, while `py` leads to a real Python.
fn ask_whereabouts(folder: &mut BuildFolder) -> Result<String> {
    let language = folder.source.language;
    let commands: &[&str] = match (language, OS) {
        (Language::PyPy, _) => &["pypy3"],
        (_, Os::Windows) => &["python", "py", "python3"],
        _ => &["python3"],
    };
    let script = folder.write("whereabouts.py", WHEREABOUTS)?;
    if let [command] = commands {
        return folder.ask(&[command, "-S", &script]);
    }
    for command in commands.iter().filter(|command| which::which(command).is_ok()) {
        if folder.run(&[command, "-S", &script])? {
            return Ok(std::mem::take(&mut folder.output));
        }
    }
    bail!("neither `python` nor `py` starts Python 3. {}", install::advice(language))
}

/// Python's own limit of 1,000 calls fits into any stack. LeetCode raises that limit for a program.
fn may_recurse_deeply(source: &Source) -> bool {
    let files = crate::companions::with_companions(source).unwrap_or_default();
    let asks_for_more =
        |code: String| code.contains("recursionlimit") || code.contains("stack_size");
    source.is_leetcode_style() || files.iter().map(Source::code).any(asks_for_more)
}

/// Only the main thread gets signals. And PyPy sizes its recursion by the main thread's stack.
fn can_run_in_a_thread(source: &Source) -> bool {
    let code = source.code();
    let uses_signals = code.contains("import signal") || code.contains("from signal");
    source.language == Language::Python && !uses_signals && !code.contains("multiprocessing")
}
