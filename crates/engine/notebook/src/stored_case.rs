//! One case of a problem. Its files are read only when it is run or shown.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use studylog_base::answer::tidy;
use studylog_base::text::{with_plain_line_ends, with_slashes, Encoding};
use studylog_base::{Case, Folder};
use studylog_problem::Entry;

use crate::conflict::ensure_merged;
use crate::digest::{Digest, Digests};

pub const SAMPLES: &str = "samples";
pub const WITNESSES: &str = "witnesses";
/// The folder of the cases that `record` was given.
pub const KEPT_CASES: &str = "cases";

/// What all of a problem's cases are read from.
pub(crate) struct CaseFiles {
    pub data: Arc<Folder>,
    /// Its code, if it has any, puts the spacing of an input right.
    pub entry: Arc<Entry>,
    pub saved_as: Option<Encoding>,
    pub digests: Digests,
}

#[derive(Clone)]
pub struct StoredCase {
    pub name: String,
    /// The path of its input, from the top of the problem's folder.
    pub path: PathBuf,
    /// The name of the record whose witness it is.
    pub owner: Option<String>,
    /// Whether it has an answer on file that can no longer be believed.
    pub(crate) is_answer_doubted: bool,
    files: Arc<CaseFiles>,
    digest: OnceLock<Option<Digest>>,
}

impl StoredCase {
    pub(crate) fn new(files: &Arc<CaseFiles>, path: &Path, owner: Option<&str>) -> StoredCase {
        let name = match owner {
            Some(record) => format!("recorded-{record}"),
            None => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        };
        StoredCase {
            name,
            path: path.to_owned(),
            owner: owner.map(str::to_owned),
            is_answer_doubted: false,
            files: files.clone(),
            digest: OnceLock::new(),
        }
    }

    pub fn is_sample(&self) -> bool {
        self.path.starts_with(SAMPLES)
    }

    /// Such as `samples/1`, which is how `remove` takes it.
    pub fn full_name(&self) -> String {
        with_slashes(self.path.with_extension(""))
    }

    pub(crate) fn answer_path(&self) -> PathBuf {
        self.path.with_extension("out")
    }

    pub fn has_answer(&self) -> bool {
        !self.is_answer_doubted && self.files.data.has(self.answer_path())
    }

    pub fn without_answer(&self) -> StoredCase {
        StoredCase { is_answer_doubted: true, ..self.clone() }
    }

    /// The bytes of its input and of its answer.
    pub(crate) fn sizes(&self) -> [u64; 2] {
        [self.files.data.size(&self.path), self.files.data.size(self.answer_path())]
    }

    pub fn read(&self) -> Result<Case> {
        self.read_with(self.has_answer())
    }

    fn read_with(&self, wants_answer: bool) -> Result<Case> {
        let mut expected = None;
        if wants_answer {
            expected = Some(tidy(&self.text(&self.answer_path())?));
        }
        let mut input = self.text(&self.path)?;
        if !self.files.entry.package().is_empty() {
            // An illegal input stays as it is, for the judge to name.
            input = self.files.entry.code().canonical(&input).unwrap_or(input);
        }
        Ok(Case::new(&self.name, input, expected))
    }

    fn text(&self, path: &Path) -> Result<String> {
        let text = self.files.data.text(path, self.files.saved_as)?;
        ensure_merged(&text).with_context(|| path.display().to_string())?;
        Ok(with_plain_line_ends(text))
    }

    /// `None` if the case cannot be read, or is too large to read at a glance.
    pub(crate) fn digest(&self) -> Option<Digest> {
        let CaseFiles { data, digests, .. } = &*self.files;
        let make = || {
            let case = self.read_with(data.has(self.answer_path())).ok()?;
            Some(Digest::of(&case, self.sizes()))
        };
        *self.digest.get_or_init(|| digests.recall_or_make(data, &self.path, make))
    }

    /// It changes with the input, and with the answer that counts.
    pub fn checksum(&self) -> Option<u64> {
        let digest = self.digest()?;
        Some(if self.has_answer() { digest.with_answer } else { digest.without_answer })
    }

    /// Whether the two have one input and different answers.
    pub fn contradicts(&self, other: &Digest) -> bool {
        let differs = self.digest().is_some_and(|digest| digest.contradicts(other));
        differs && self.files.data.has(self.answer_path())
    }
}
