//! Lists the entries, so that adding one takes only its two files.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Each site's prefix, and the folder of its entries.
const SITES: [(&str, &str); 2] = [("boj", "entries"), ("programmers", "entries/programmers")];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=entries");
    let mut modules = String::new();
    let mut rows = String::new();
    for (site, folder) in SITES {
        let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(folder);
        for number in numbers_in(&folder)? {
            let facts = folder.join(format!("{number}.toml"));
            let solution = facts.with_extension("rs");
            let module = format!("{site}_{number}");
            // An entry whose solution is in a chapter's crate may have no other code.
            let mut source = String::new();
            if solution.exists() {
                source = fs::read_to_string(&solution)?;
                writeln!(modules, "#[path = {solution:?}] mod {module};")?;
            }
            writeln!(
                rows,
                "Files {{ site: {site:?}, number: {number}, facts: include_str!({facts:?}), {} }},",
                code_fields(number, &module, &source)
            )?;
        }
    }
    let list = PathBuf::from(env::var("OUT_DIR")?).join("files.rs");
    Ok(fs::write(list, format!("{modules}\npub static ALL: &[Files] = &[\n{rows}];\n"))?)
}

/// The fields of `Files` that hold the module's public functions.
fn code_fields(number: u32, module: &str, source: &str) -> String {
    let has = |function: &str| source.contains(&format!("\npub fn {function}("));
    let mut fields = if has("solution") {
        format!("solve: |input| answer({module}::solution.call_with(input))")
    } else if has("solve") {
        format!("solve: |input| {module}::solve(&mut Input::new(input)).to_string()")
    } else {
        format!("solve: |input| chapters::solve({number}, input)")
    };
    let promise = if has("solution") {
        format!("|input| {module}::promise.call_with(input)")
    } else {
        format!("|input| {module}::promise(&mut Input::new(input))")
    };
    for (function, value) in [
        ("check", format!("{module}::check")),
        ("worst_cases", format!("{module}::worst_cases")),
        ("generate", format!("{module}::generate")),
        ("promise", promise),
    ] {
        let value = if has(function) { format!("Some({value})") } else { "None".to_owned() };
        fields += &format!(", {function}: {value}");
    }
    fields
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
