use std::collections::HashSet;
use std::path::Path;

use anyhow::{bail, Context, Result};

use crate::about::{read_versioned, About};
use crate::attempt::Outcome;
use crate::code::{AnyCode, SolutionInfo};
use crate::folder::Folder;
use crate::record::Record;
use crate::{text, Entry};

/// An input and its right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub name: String,
    pub input: String,
    pub expected: String,
}

/// A problem, ready to use: its data read and checked, and its code.
pub struct Problem {
    /// The crate's name, such as `p1525-puzzle`.
    pub package: String,
    pub about: About,
    pub code: Box<dyn AnyCode>,
    /// The `src` folder that `code` was built from.
    pub sources: Folder,
    /// The samples, the witnesses, and the witnesses of the records, in that order.
    pub stored: Vec<Case>,
    pub records: Vec<Record>,
}

impl Problem {
    /// Opens a problem from the data that is built into the program.
    pub fn open(entry: Entry) -> Result<Self> {
        let (package, data) = (entry.package, Folder::embedded(entry.data));
        Problem::open_with(entry, package, &data)
    }

    /// Opens a problem from `data`, which may be newer than the program.
    pub fn open_with(entry: Entry, package: &str, data: &Folder) -> Result<Self> {
        let open = || {
            let about: About = read_versioned(data, Path::new("problem.toml"))?;
            about.limits.checked().context("problem.toml")?;
            let records = Record::read_all(data)?;
            let mut stored = read_cases(data, "samples")?;
            stored.extend(read_cases(data, "witnesses")?);
            stored.extend(records.iter().filter_map(|record| record.witness.clone()));
            for case in &mut stored {
                case.input = entry.code.canonical(&case.input).context(case.name.clone())?;
            }
            let (package, sources) = (package.to_owned(), Folder::embedded(entry.sources));
            anyhow::Ok(Problem { package, about, code: entry.code, sources, stored, records })
        };
        open().with_context(|| format!("in crates/{package}/data"))
    }

    /// The number in a problem crate's name, or `None` for any other name.
    pub fn number_in(package: &str) -> Option<u32> {
        package.strip_prefix('p')?.split_once('-')?.0.parse().ok()
    }

    pub fn number(&self) -> u32 {
        Problem::number_in(&self.package).unwrap_or_default()
    }

    /// The chapter's path below `book/src`.
    pub fn chapter(&self) -> String {
        format!("problems/{}.md", &self.package[1..])
    }

    /// The path below `book/src` of a record's page.
    pub fn record_page(&self, name: &str) -> String {
        format!("problems/{}/{name}.md", &self.package[1..])
    }

    /// The solution that answers by default: `fast`, or else the first.
    pub fn reference(&self) -> Option<SolutionInfo> {
        let solutions = self.code.solutions();
        solutions.iter().find(|it| it.name == "fast").or(solutions.first()).copied()
    }

    /// The reference's answer. It is an error if there is no reference or the input is illegal.
    pub fn answer(&self, input: &str) -> Result<String> {
        let reference = self.reference().context("the problem has no solution yet")?;
        match self.code.run(reference.name, input)? {
            Outcome::Answer(answer) => Ok(text::tidy(&answer)),
            failure => bail!("the reference solution `{}` gave {failure}", reference.name),
        }
    }

    /// Every case: stored, named, then generated from `seed`. No input appears twice.
    pub fn suite(&self, seed: u64) -> Result<Vec<Case>> {
        let mut seen = HashSet::new();
        let mut cases = self.stored.clone();
        cases.retain(|case| seen.insert(case.input.clone()));
        if self.reference().is_some() {
            for (name, input) in self.code.generated(seed) {
                if seen.insert(input.clone()) {
                    let expected = self.answer(&input).with_context(|| format!("case {name}"))?;
                    cases.push(Case { name, input, expected });
                }
            }
        }
        Ok(cases)
    }
}

/// The `NAME.in` and `NAME.out` pairs in one folder of `data`.
fn read_cases(data: &Folder, folder: &str) -> Result<Vec<Case>> {
    let is_input = |path: &&Path| path.extension().is_some_and(|extension| extension == "in");
    let inputs = data.paths().filter(|path| path.starts_with(folder)).filter(is_input);
    let read = |path: &Path| {
        Ok(Case {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            input: data.text(path)?,
            expected: text::tidy(&data.text(path.with_extension("out"))?),
        })
    };
    inputs.map(read).collect()
}
