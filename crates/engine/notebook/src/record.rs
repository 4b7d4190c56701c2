//! `recorded/NAME/`: a learner's own program, and what the judge said of it.
//!
//! A record holds all that it takes to run the program again in the same way, years later.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use studylog_base::answer::tidy;
use studylog_base::text::{decode, visible, with_plain_line_ends, Encoding};
use studylog_base::{Case, Folder, Language, Verdict};

use crate::names::record_name;
use crate::record_info::RecordInfo;
use crate::site_verdict::{starts_as_accepted, verdict_in};
use crate::{format, migrate};

#[derive(Clone, Debug)]
pub struct Record {
    pub name: String,
    pub info: RecordInfo,
    pub source: Vec<u8>,
    /// The input that it fails on. A program that passed has none, nor one that does not compile.
    pub witness: Option<String>,
    /// The right answer to that. A crash or a TLE can be found without one.
    pub expected: Option<String>,
    /// What it printed for the witness, or what the compiler said.
    pub actual: String,
    /// What it wrote to standard error on the witness.
    pub error_text: String,
}

impl Record {
    pub const FOLDER: &str = "recorded";
    pub const INFO: &str = "record.toml";
    pub const INPUT: &str = "witness.in";
    pub const EXPECTED: &str = "witness.out";
    pub const ACTUAL: &str = "actual.txt";
    pub const ERROR: &str = "error.txt";

    /// The path starts at the top of the problem's data.
    pub fn folder_of(name: &str) -> PathBuf {
        Path::new(Record::FOLDER).join(name)
    }

    /// The file that holds the input which shows a finding, unless the witness does.
    pub fn finding_file(line: usize) -> String {
        format!("finding-{line}.in")
    }

    /// The record's name, if `path` is the `record.toml` of one.
    pub(crate) fn name_at(path: &Path) -> Option<&str> {
        let name = path.parent()?.file_name()?.to_str()?;
        (path == Record::folder_of(name).join(Record::INFO)).then_some(name)
    }

    pub(crate) fn read(data: &Folder, name: &str, saved_as: Option<Encoding>) -> Result<Record> {
        let folder = Record::folder_of(name);
        let info_path = folder.join(Record::INFO);
        let info = read_info(name, &format::text_of(data, &info_path)?);
        let info = info.with_context(|| info_path.display().to_string())?;

        let exact = |file| data.text(folder.join(file), saved_as).map(with_plain_line_ends);
        let mut witness = None;
        let mut expected = None;
        if info.verdict.is_some_and(|it| it.is_failure() && it != Verdict::CompileError) {
            witness = Some(exact(Record::INPUT)?);
            let needs_answer = info.verdict == Some(Verdict::WrongAnswer);
            if needs_answer || data.has(folder.join(Record::EXPECTED)) {
                expected = Some(tidy(&exact(Record::EXPECTED)?));
            }
        }
        let shown = |file| {
            let bytes = data.bytes(folder.join(file)).unwrap_or_default();
            tidy(&decode(bytes, saved_as).unwrap_or_else(|_| visible(bytes)))
        };
        Ok(Record {
            name: name.to_owned(),
            source: data.bytes(folder.join(&info.source))?.to_vec(),
            witness,
            expected,
            actual: shown(Record::ACTUAL),
            error_text: shown(Record::ERROR),
            info,
        })
    }

    /// What its witness is called in a suite.
    pub fn case_name(&self) -> String {
        format!("recorded-{}", self.name)
    }

    /// Its witness, if the right answer is known.
    pub(crate) fn answered_case(&self) -> Option<Case> {
        let expected = self.expected.clone()?;
        Some(Case::new(self.case_name(), self.witness.clone()?, Some(expected)))
    }

    pub fn site_verdict(&self) -> Option<Verdict> {
        verdict_in(self.info.site_verdict.as_deref()?).ok()
    }

    pub fn language(&self) -> Result<Language> {
        self.info.language.map_or_else(|| Language::of(Path::new(&self.info.source)), Ok)
    }
}

/// A record may have been copied or edited by hand.
fn read_info(name: &str, text: &str) -> Result<RecordInfo> {
    let has_page_name = record_name(name).is_ok_and(|usual| usual == name);
    ensure!(has_page_name, "the folder needs a name of lower-case letters, digits and hyphens");
    let mut info = migrate::read_record_info(text)?;
    info.verdict = info.verdict.filter(|&verdict| verdict != Verdict::Unchecked);
    if let Some(limits) = &info.limits {
        limits.validate()?;
    }
    // If it were passed over, a program that the real judge rejected could be taken for a solution.
    if let Some(words) = &info.site_verdict {
        // A text such as "pass 3/10" is shown as it is, and counts as no verdict.
        if !starts_as_accepted(words) {
            verdict_in(words).context("`site_verdict`")?;
        }
    }
    Ok(info)
}
