//! Python, on CPython or on PyPy.
//!
//! Modules beside the program are found, but only after the standard library's. A learner's folder
//! often holds a `queue.py` or a `random.py` that solves another problem, and at the real judge it
//! would not be in the way.

use std::env;

use anyhow::{bail, Result};

use super::folder::{BuildFolder, Compiled};

/// Prints three lines: the interpreter's own file, the folders of its standard library, and those in
/// which other modules are installed.
const WHERE_ARE_YOU: &str = "import os, site, sys
before = list(sys.path)
site.main()
print(sys.executable)
print(':'.join(filter(None, before)))
print(':'.join([os.getenv('PYTHONPATH', '')] + [it for it in sys.path if it not in before]))";

pub fn compile(folder: &mut BuildFolder, command: &str) -> Result<Compiled> {
    // A version manager's `python3` is a script that costs far more to start than Python does.
    let answer = folder.ask(&[command, "-S", "-c", WHERE_ARE_YOU])?;
    let [.., interpreter, library, installed] = Vec::from_iter(answer.lines())[..] else {
        bail!("`{command}` does not work");
    };
    if let Some(beside) = folder.beside() {
        folder.environment.push(("PYTHONPATH".to_owned(), format!("{library}:{beside}")));
    }
    folder.module_path = env::split_paths(installed).filter(|path| path.is_absolute()).collect();

    let source = folder.copy_source()?;
    let is_built = folder.run(&[interpreter, "-S", "-m", "py_compile", &source])?;
    Ok(is_built.then(|| vec![interpreter.to_owned(), source]))
}
