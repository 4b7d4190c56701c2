//! What the judge catches with no option, on the shelf, and from a description and a reference.
//!
//! An argument such as `blind`, `functions` or `2146` keeps the sets whose names have it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

#[derive(Default)]
struct Tally {
    faulty: usize,
    caught: usize,
    right: usize,
    accepted: usize,
    /// The length of each input that shows a wrong answer.
    witnesses: Vec<usize>,
}

fn main() -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests"))?;
    let filter = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    if "blind".contains(&filter) {
        println!("blind: {}", blind("blind", "boj")?.summary());
    }
    if "functions".contains(&filter) {
        println!("functions: {}", blind("blind/programmers", "programmers")?.summary());
    }
    if "fixtures of 2146 and 2206".contains(&filter) {
        println!("fixtures of 2146 and 2206: {}", fixtures()?.summary());
    }
    Ok(())
}

fn blind(top: &str, site: &str) -> Result<Tally> {
    let mut tally = Tally::default();
    for folder in files(Path::new(top))? {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        // Any other folder holds another site's problems.
        let Ok(number) = name.parse::<u32>() else { continue };
        let problem = format!("{site}:{number}");
        let judge =
            |program: &Path| report(studylog().args(["judge", &problem]).arg(program), program);
        for program in files(&folder.join("faulty"))? {
            tally.add_faulty(&judge(&program)?);
        }
        for program in files(&folder)?.iter().filter(|it| it.file_stem() == Some("right".as_ref()))
        {
            tally.add_right(&judge(program)?);
        }
    }
    Ok(tally)
}

/// They are judged under another name, so that nothing of the log's own suites is used.
fn fixtures() -> Result<Tally> {
    let mut tally = Tally::default();
    let description = tempfile::NamedTempFile::new()?;
    for number in ["2146", "2206"] {
        fs::write(&description, studylog().args(["describe", number]).output()?.stdout)?;
        let folder = |set: &str| Path::new("programs").join(set).join(number);
        let judge = |program: &Path| {
            let mut command = studylog();
            command.args(["judge", "described"]).arg(program).args(["--memory-limit", "192"]);
            command.arg("--input").arg(description.path());
            report(command.arg("--reference").arg(folder("right").join("bfs.cpp")), program)
        };
        for program in files(&folder("faulty"))? {
            tally.add_faulty(&judge(&program)?);
        }
        for program in files(&folder("right"))? {
            tally.add_right(&judge(&program)?);
        }
    }
    Ok(tally)
}

fn studylog() -> Command {
    // A program must be caught by the suite, and not by the counterexample of the one before it.
    let _ = fs::remove_dir_all(Path::new(env!("CARGO_TARGET_TMPDIR")).join("studylog/recent"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_studylog"));
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn report(judge: &mut Command, program: &Path) -> Result<Value> {
    let output = judge.arg("--json").output()?;
    let report: Value = serde_json::from_slice(&output.stdout)
        .with_context(|| format!("{program:?}: {}", String::from_utf8_lossy(&output.stderr)))?;
    let witness = report["counterexample"]["input"].as_str().unwrap_or_default();
    let verdict = report["verdict"].as_str().unwrap_or_default();
    println!("{verdict:>3} {:>8} bytes  {}", witness.len(), program.display());
    Ok(report)
}

impl Tally {
    /// A compile error or a warning alone is no catch.
    fn add_faulty(&mut self, report: &Value) {
        self.faulty += 1;
        let Some(input) = report["counterexample"]["input"].as_str() else { return };
        self.caught += 1;
        if report["verdict"] == "WA" {
            self.witnesses.push(input.len());
        }
    }

    fn add_right(&mut self, report: &Value) {
        self.right += 1;
        self.accepted += usize::from(report["verdict"] == "AC");
    }

    fn summary(self) -> String {
        let Tally { faulty, caught, right, accepted, mut witnesses } = self;
        witnesses.sort_unstable();
        let median = witnesses.get(witnesses.len() / 2).unwrap_or(&0);
        format!(
            "{caught} of {faulty} caught, {accepted} of {right} accepted, and a median WA witness \
             of {median} bytes"
        )
    }
}
