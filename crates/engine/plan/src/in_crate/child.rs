//! Runs the Rust code of a problem's crate in a process of its own.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use anyhow::{bail, Context, Result};
use studylog_base::Limits;
use studylog_problem::{AnyCode, Entry, Outcome};
use studylog_runner::{take_stdout, Program};

use crate::this_program::this_program;

pub const SOLVE: &str = "--internal-solve";
pub const GENERATE: &str = "--internal-generate";
/// Follows each name and each input in the file of generated inputs. Text holds no such byte.
const END: u8 = 0xff;

/// A program that answers its input with the solution or attempt called `name`.
pub fn solver(package: &str, name: &str, limits: Limits) -> Result<Program> {
    this_program(&[SOLVE, package, name], limits)
}

/// A program that writes the generated inputs to `file`, for [`read_generated`].
pub fn generator(package: &str, seed: u64, file: &Path, limits: Limits) -> Result<Program> {
    this_program(&[GENERATE, package, &seed.to_string(), &file.to_string_lossy()], limits)
}

/// Hands `keep` each name and input, one at a time.
pub fn read_generated(
    file: &Path,
    keep: &mut dyn FnMut(String, String) -> Result<()>,
) -> Result<()> {
    let mut parts = BufReader::new(File::open(file)?).split(END);
    while let (Some(name), Some(input)) = (parts.next(), parts.next()) {
        keep(String::from_utf8(name?)?, String::from_utf8(input?)?)?;
    }
    Ok(())
}

pub fn find(mut entries: impl Iterator<Item = Entry>, package: &str) -> Result<Entry> {
    entries.find(|entry| entry.package() == package).context("no such problem")
}

pub fn solve(code: &dyn AnyCode, name: &str) -> Result<()> {
    // A `println!` that was left in for debugging must not become part of the answer.
    let mut stdout = take_stdout()?;
    match code.run(name, &io::read_to_string(io::stdin())?)? {
        Outcome::Answer(answer) => Ok(stdout.write_all(answer.as_bytes())?),
        failure => bail!("`{name}` gave {failure}"),
    }
}

pub fn generate(code: &dyn AnyCode, seed: &str, file: &str) -> Result<()> {
    let mut file = BufWriter::new(File::create_new(file)?);
    for (name, input) in code.generated(seed.parse()?) {
        for part in [name, input] {
            file.write_all(part.as_bytes())?;
            file.write_all(&[END])?;
        }
    }
    Ok(file.flush()?)
}
