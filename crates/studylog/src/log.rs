//! The problems that this run knows.
//!
//! In a checkout their data is read from disk, so a new sample or record counts at once.
//! Elsewhere it is the data that was built in.

use anyhow::{anyhow, Result};
use studylog_problem::internal::{Folder, Problem};
use studylog_problem::Entry;

use crate::checkout::Checkout;

pub struct Log {
    checkout: Option<Checkout>,
    /// The problem crates' names, by number.
    packages: Vec<(u32, String)>,
}

impl Log {
    pub fn open() -> Result<Log> {
        let checkout = Checkout::around_here();
        let names = match &checkout {
            Some(checkout) => checkout.crate_names()?,
            None => studylog_catalog::entries().map(|entry| entry.package().to_owned()).collect(),
        };
        let numbered = |name: String| Some((Problem::number_in(&name)?, name));
        let mut packages: Vec<_> = names.into_iter().filter_map(numbered).collect();
        packages.sort();
        Ok(Log { checkout, packages })
    }

    pub fn package(&self, number: &str) -> Option<&str> {
        let found = self.packages.iter().find(|(known, _)| Ok(*known) == number.parse());
        found.map(|(_, package)| package.as_str())
    }

    pub fn all(&self) -> Result<Vec<Problem>> {
        self.packages.iter().map(|(_, package)| self.load(package)).collect()
    }

    pub fn problem(&self, number: &str) -> Result<Problem> {
        self.load(self.package(number).ok_or_else(|| {
            let known: Vec<_> = self.packages.iter().map(|(known, _)| known.to_string()).collect();
            anyhow!("problem {number:?} is not in the log, which has {}", known.join(", "))
        })?)
    }

    fn load(&self, package: &str) -> Result<Problem> {
        let entry = studylog_catalog::entries().find(|entry| entry.package() == package);
        let entry = entry.unwrap_or_else(Entry::without_code);
        let Some(checkout) = &self.checkout else { return Problem::open(entry) };
        let folder = checkout.crate_folder(package);
        let problem = Problem::open_with(entry, package, &Folder::read(&folder.join("data"))?)?;
        if problem.sources != Folder::read(&folder.join("src"))? {
            crate::tell(&format!(
                "note: crates/{package}/src is newer than this program; `cargo studylog` builds it in"
            ));
        }
        Ok(problem)
    }
}

/// Everything that `--with` can name.
pub fn names_in(problem: &Problem) -> Vec<String> {
    let solutions = problem.code.solutions().into_iter().map(|it| it.name.to_owned());
    let attempts = problem.code.attempts().into_iter().map(|it| it.name.to_owned());
    solutions.chain(attempts).chain(problem.records.iter().map(|it| it.name.clone())).collect()
}

/// The name that `--with` gives, or else the default solution's.
pub fn chosen(problem: &Problem, with: Option<String>) -> Result<String> {
    let (number, known) = (problem.number(), names_in(problem));
    let recorded = problem.records.iter().find(|it| it.is_solution()).map(|it| it.name.clone());
    let default = problem.reference().map(|it| it.name.to_owned()).or(recorded);
    match with.or(default) {
        None => Err(anyhow!("problem {number} is unsolved: it has no solution yet")),
        Some(name) if known.contains(&name) => Ok(name),
        Some(name) => {
            let known = if known.is_empty() { "nothing yet".to_owned() } else { known.join(", ") };
            Err(anyhow!(
                "problem {number} has no {name:?}; it has {known}{}",
                without_attempts("\n")
            ))
        }
    }
}

/// A hint after `before`, in a build that holds no attempts.
pub fn without_attempts(before: &str) -> String {
    if cfg!(feature = "failed-attempts") {
        return String::new();
    }
    format!("{before}This build leaves out the logged attempts; `--features failed-attempts` adds them.\n")
}
