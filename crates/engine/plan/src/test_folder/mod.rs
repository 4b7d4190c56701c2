//! A folder of cases, as `oj`, editors' plug-ins and contest packages lay them out.
//!
//! A case that is skipped in silence can turn a WA into an AC. So every file ends up in one of
//! three ways: it is part of a case, it is an editor's leftover, or the report names it.

mod kattis;
mod names;
mod package;
mod pairing;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{ensure, Context, Result};
use studylog_base::answer::{same_answer, tidy};
use studylog_base::text::{
    decode, read_file, with_plain_line_ends, with_slashes, Encoding, ENCODING_HINT,
};
use studylog_base::Case;
use studylog_judge::{CaseKind, KnownCase};

use package::Package;

pub struct TestFolder {
    tests: Vec<TestFiles>,
    /// The names of the files that are not part of any case.
    pub(crate) passed_over: Vec<String>,
    pub(crate) package: Package,
}

/// Where one case is. It is read only when it is needed.
#[derive(Clone)]
struct TestFiles {
    name: String,
    input: PathBuf,
    /// There is at least one, and all must say the same.
    answers: Vec<PathBuf>,
    encoding: Option<Encoding>,
}

impl TestFolder {
    /// Finds every case in `folder` and below it.
    pub fn open(folder: &Path, encoding: Option<Encoding>) -> Result<TestFolder> {
        ensure!(folder.is_dir(), "{folder:?} is not a folder");
        let mut files = pairing::list_files(folder)?;
        let package = Package::around(folder, &mut files)?;
        let mut tests = Vec::new();
        for (input, answers) in pairing::pair_files(folder, &files)? {
            tests.push(TestFiles { name: name_in(folder, &input), input, answers, encoding });
        }

        let used: HashSet<_> =
            tests.iter().flat_map(|it| it.answers.iter().chain([&it.input])).collect();
        let unused = files.iter().filter(|file| !used.contains(file));
        let passed_over: Vec<_> = unused.map(|file| name_in(folder, file)).collect();
        ensure!(
            !tests.is_empty(),
            "{folder:?} holds no cases: each is NAME.in with NAME.out or NAME.ans. It has [{:.400}]",
            passed_over.join(", ")
        );
        Ok(TestFolder { tests, passed_over, package })
    }

    /// The files of all the cases.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.tests.iter().flat_map(|it| it.answers.iter().chain([&it.input]))
    }

    /// Each is read only when it is reached.
    pub(crate) fn cases(&self) -> impl Iterator<Item = Result<Case>> + '_ {
        self.tests.iter().map(TestFiles::read)
    }

    pub(crate) fn known_cases(&self) -> impl Iterator<Item = KnownCase> + '_ {
        let known = |files: TestFiles| KnownCase {
            kind: CaseKind::InFolder,
            read: Arc::new(move || files.read()),
        };
        self.tests.iter().cloned().map(known)
    }
}

impl TestFiles {
    /// The input has plain line ends, but is not yet validated.
    fn read(&self) -> Result<Case> {
        let expected = tidy(&self.read_text(&self.answers[0])?);
        for other in &self.answers[1..] {
            let is_same = same_answer(&expected, &self.read_text(other)?);
            ensure!(is_same, "{:?} has two expected outputs that differ", self.input);
        }
        Ok(Case::new(&self.name, self.read_text(&self.input)?, Some(expected)))
    }

    fn read_text(&self, path: &Path) -> Result<String> {
        let read = || {
            let mut text = decode(&read_file(path)?, self.encoding)?.into_owned();
            // The data of old contests can end in DOS's end-of-file mark.
            text.truncate(text.trim_end_matches('\x1a').len());
            ensure!(!text.contains('\0'), "it has zero bytes, as UTF-16 does; {ENCODING_HINT}");
            Ok(with_plain_line_ends(text))
        };
        read().with_context(|| format!("cannot read {path:?}"))
    }
}

fn name_in(folder: &Path, file: &Path) -> String {
    with_slashes(file.strip_prefix(folder).unwrap_or(file))
}
