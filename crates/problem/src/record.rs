//! `data/recorded/NAME/`: a learner's own program, and what the judge said of it.

use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::about::{read_versioned, Limits};
use crate::folder::Folder;
use crate::problem::Case;
use crate::{text, Verdict};

/// The contents of `record.toml`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordInfo {
    pub format: u32,
    pub verdict: Verdict,
    /// The program's file in the record's folder. Its extension gives the language.
    pub source: String,
    /// The limits that it was judged under.
    pub limits: Limits,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub name: String,
    pub info: RecordInfo,
    pub source: Vec<u8>,
    /// The input that it fails on. An accepted program has none, nor one that does not compile.
    pub witness: Option<Case>,
    /// What it printed for the witness, or what the compiler said.
    pub actual: String,
}

impl Record {
    pub const FOLDER: &str = "recorded";
    pub const INFO: &str = "record.toml";
    pub const INPUT: &str = "witness.in";
    pub const EXPECTED: &str = "witness.out";
    pub const ACTUAL: &str = "actual.txt";

    pub(crate) fn read_all(data: &Folder) -> Result<Vec<Record>> {
        let infos = data.paths().filter(|path| path.ends_with(Record::INFO));
        let folders = infos.filter_map(Path::parent);
        let ours = folders.filter(|folder| folder.parent() == Some(Path::new(Record::FOLDER)));
        ours.map(|folder| Record::read(data, folder)).collect()
    }

    fn read(data: &Folder, folder: &Path) -> Result<Record> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let info: RecordInfo = read_versioned(data, &folder.join(Record::INFO))?;
        info.limits.checked().with_context(|| folder.join(Record::INFO).display().to_string())?;
        let witness = match info.verdict {
            Verdict::Accepted | Verdict::CompileError => None,
            _ => Some(Case {
                name: format!("recorded-{name}"),
                input: data.text(folder.join(Record::INPUT))?,
                expected: text::tidy(&data.text(folder.join(Record::EXPECTED))?),
            }),
        };
        let actual = match info.verdict {
            Verdict::Accepted => String::new(),
            _ => text::tidy(&data.text(folder.join(Record::ACTUAL))?),
        };
        let source = data.bytes(folder.join(&info.source))?.to_vec();
        Ok(Record { name, info, source, witness, actual })
    }

    pub fn is_solution(&self) -> bool {
        self.info.verdict == Verdict::Accepted
    }
}
