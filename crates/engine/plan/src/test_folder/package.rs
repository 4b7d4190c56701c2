//! What a contest package says of its problem, beyond its cases. Kattis's and Polygon's are known.
//!
//! In an interactive problem, the "input" is a secret that only the jury's program reads. Giving it
//! to the learner's program would fail a right one, so such a package is refused.

use std::path::{Path, PathBuf};

use anyhow::{bail, Result};
use studylog_base::text::{read_file, visible, Encoding};
use studylog_notebook::KattisGroup;
use studylog_runner::Source;

use super::kattis;
use crate::checker::Manner;
use crate::options::LimitChanges;

const POLYGON: &str = "problem.xml";
/// The folders that hold a package's cases. What describes the package is above them.
const CASE_FOLDERS: [&str; 5] = ["data", "sample", "secret", "tests", "pretests"];
const CODE_EXTENSIONS: [&str; 7] = ["c", "cc", "cpp", "exe", "java", "pas", "py"];
const CHECKER_NAMES: [&str; 3] = ["check.cpp", "checker.cpp", "checker.py"];

/// A plain folder of cases has the default, which says nothing.
#[derive(Default)]
pub struct Package {
    pub limits: LimitChanges,
    /// Only a Kattis package has groups, each with its own flags for comparing answers.
    pub groups: Vec<KattisGroup>,
    /// Whether another answer than the expected one may be right.
    pub has_checker: bool,
    /// The checker's source, if it is one file that we can build.
    pub(super) checker: Option<(PathBuf, Manner)>,
}

impl Package {
    /// `files` are those below `folder`. The ones that a package has for other purposes are removed.
    pub fn around(folder: &Path, files: &mut Vec<PathBuf>) -> Result<Package> {
        let description = description_of(folder, files);
        if let Some(file) = files.iter().chain(&description).find(|file| shows_interaction(file)) {
            bail!("{file:?} shows that the problem is interactive, which cannot be judged");
        }
        kattis::remove_tests_of_validators(folder, files);
        match description {
            Some(path) if path.ends_with(kattis::DESCRIPTION) => {
                kattis::package(&path, folder, files)
            }
            Some(path) => Ok(polygon_package(&path)),
            None => Ok(loose_checker(files)),
        }
    }

    pub fn checker(&self, encoding: Option<Encoding>) -> Result<Option<(Source, Manner)>> {
        let Some((path, manner)) = &self.checker else { return Ok(None) };
        Ok(Some((Source::read(path, None, encoding)?, *manner)))
    }
}

/// The package's `problem.yaml` or `problem.xml`, which may be in the folder, above it or below it.
fn description_of(folder: &Path, files: &[PathBuf]) -> Option<PathBuf> {
    let names = [kattis::DESCRIPTION, POLYGON];
    let folder = dunce::canonicalize(folder).ok()?;
    let holds_cases = |folder: &Path| CASE_FOLDERS.iter().any(|name| folder.ends_with(name));
    // A group of cases, such as `data/secret/small`, may have any name.
    let leads_up = |folder: &&Path| folder.ancestors().take(2).any(holds_cases);
    let above = folder.ancestors().take_while(leads_up).filter_map(Path::parent);
    let mut places =
        [&*folder].into_iter().chain(above).flat_map(|it| names.map(|name| it.join(name)));
    let below = || files.iter().find(|file| names.iter().any(|name| file.ends_with(name)));
    places.find(|path| path.is_file()).or_else(|| dunce::canonicalize(below()?).ok())
}

fn shows_interaction(file: &Path) -> bool {
    let is_transcript = file.extension().is_some_and(|extension| extension == "interaction");
    let is_named_so =
        |path: &Path| path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("interactor"));
    let is_code = file.extension().is_some_and(|it| CODE_EXTENSIONS.iter().any(|code| it == *code));
    let is_interactor = is_code && file.ancestors().take(2).any(is_named_so);
    let is_declared = (file.ends_with(POLYGON) && text_of(file).contains("<interactor"))
        || (file.ends_with(kattis::DESCRIPTION) && kattis::is_interactive(file));
    is_transcript || is_interactor || is_declared
}

fn polygon_package(description: &Path) -> Package {
    let xml = text_of(description);
    let number_in = |tag: &str| -> Option<u64> {
        let (_, rest) = xml.split_once(&format!("<{tag}>"))?;
        rest.split('<').next()?.trim().parse().ok()
    };
    let limits = LimitChanges {
        seconds: number_in("time-limit").map(|milliseconds| milliseconds as f64 / 1000.0),
        megabytes: number_in("memory-limit").map(|bytes| bytes >> 20),
        ..LimitChanges::default()
    };
    // Of the checker's two copies, this one has `testlib.h` beside it.
    let source = || {
        let (_, checker) = xml.split_once("<checker")?;
        let (_, rest) = checker.split("</checker>").next()?.split_once("<source path=\"")?;
        let path = description.with_file_name(rest.split('"').next()?);
        let is_cpp = path.extension().is_some_and(|extension| extension == "cpp");
        (is_cpp && path.is_file()).then_some((path, Manner::Testlib))
    };
    Package { limits, groups: Vec::new(), has_checker: xml.contains("<checker"), checker: source() }
}

/// A file of such a name could be anything, so it is run only if it is written with testlib.
fn loose_checker(files: &[PathBuf]) -> Package {
    let found = files.iter().find(|file| CHECKER_NAMES.iter().any(|name| file.ends_with(name)));
    let with_testlib = found.filter(|file| text_of(file).contains("testlib.h"));
    Package {
        has_checker: found.is_some(),
        checker: with_testlib.map(|file| (file.clone(), Manner::Testlib)),
        ..Package::default()
    }
}

fn text_of(file: &Path) -> String {
    visible(&read_file(file).unwrap_or_default()).into_owned()
}
