//! Lists the entries, so that adding one takes only its two files.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=entries");
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("entries");
    let mut modules = String::new();
    let mut rows = String::new();
    for number in numbers_in(&folder)? {
        let facts = folder.join(format!("{number}.toml"));
        let solution = facts.with_extension("rs");
        let source =
            fs::read_to_string(&solution).map_err(|error| format!("{solution:?}: {error}"))?;
        let if_present = |function: &str| {
            if source.contains(&format!("\npub fn {function}(")) {
                format!("Some(p{number}::{function})")
            } else {
                "None".to_owned()
            }
        };
        writeln!(modules, "#[path = {solution:?}] mod p{number};")?;
        writeln!(
            rows,
            "Files {{ number: {number}, facts: include_str!({facts:?}), \
             solve: |input| p{number}::solve(input).to_string(), check: {}, worst_cases: {} }},",
            if_present("check"),
            if_present("worst_cases"),
        )?;
    }
    let list = PathBuf::from(env::var("OUT_DIR")?).join("files.rs");
    Ok(fs::write(list, format!("{modules}\npub static ALL: &[Files] = &[\n{rows}];\n"))?)
}

fn numbers_in(folder: &Path) -> Result<Vec<u32>, Box<dyn Error>> {
    let mut numbers = Vec::new();
    for file in fs::read_dir(folder)? {
        let name = file?.file_name();
        if let Some(number) = name.to_string_lossy().strip_suffix(".toml") {
            numbers.push(number.parse()?);
        }
    }
    numbers.sort_unstable();
    Ok(numbers)
}
