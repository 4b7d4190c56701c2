//! `judging.toml`: what `record` was given for a problem, so that nothing is typed twice.

use std::ops::Not;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use studylog_base::text::Encoding;
use studylog_base::{Folder, Language};

use crate::checksum::stored_checksum;
use crate::format;

/// The programs' paths start at the problem's folder.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kept {
    #[serde(skip_serializing)]
    pub format: IgnoredAny,
    pub reference: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub tolerance: Option<f64>,
    #[serde(skip_serializing_if = "Not::not")]
    pub ignore_case: bool,
    /// Whether the cases came from a package or a collection whose checker could not be kept.
    pub needs_checker: Option<bool>,
    /// A collection is not copied, since it is other people's.
    pub collection: Option<PathBuf>,
    /// The standard of the programs that are in C++, if they need C++20 or later.
    pub language: Option<Language>,
    /// The encoding of the programs that are not UTF-8.
    pub encoding: Option<Encoding>,
    /// How answers are compared, if the cases came from a Kattis package.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kattis_groups: Vec<KattisGroup>,
}

/// The cases of a Kattis package whose answers are compared in one way.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KattisGroup {
    pub flags: Vec<String>,
    /// The checksum of each input, since a case loses its name when it is kept. A package with only one
    /// group needs none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inputs: Vec<String>,
}

impl KattisGroup {
    /// Spacing is left out, because the judge may put it right.
    pub fn checksum_of(input: &str) -> String {
        let words: Vec<_> = input.split_ascii_whitespace().collect();
        stored_checksum(&[words.join(" ").as_bytes()])
    }
}

/// What a kept program is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
}

impl Role {
    pub const ALL: [Role; 4] = [Role::Reference, Role::Generator, Role::Validator, Role::Checker];

    pub fn name(self) -> &'static str {
        match self {
            Role::Reference => "reference",
            Role::Generator => "generator",
            Role::Validator => "validator",
            Role::Checker => "checker",
        }
    }
}

impl Kept {
    pub(crate) const FILE: &str = "judging.toml";

    pub(crate) fn read(data: &Folder) -> Result<Kept> {
        if !data.has(Kept::FILE) {
            return Ok(Kept::default());
        }
        format::parse(&data.text(Kept::FILE, None)?).context(Kept::FILE)
    }

    pub fn program(&self, role: Role) -> Option<&PathBuf> {
        match role {
            Role::Reference => self.reference.as_ref(),
            Role::Generator => self.generator.as_ref(),
            Role::Validator => self.validator.as_ref(),
            Role::Checker => self.checker.as_ref(),
        }
    }

    pub(crate) fn set_program(&mut self, role: Role, path: PathBuf) {
        match role {
            Role::Reference => self.reference = Some(path),
            Role::Generator => self.generator = Some(path),
            Role::Validator => self.validator = Some(path),
            Role::Checker => self.checker = Some(path),
        }
    }

    /// Bytes that change whenever the way of comparing answers does. Stored checksums rest on them.
    pub(crate) fn comparison(&self, data: &Folder) -> Vec<u8> {
        let checker = self.checker.as_ref().and_then(|path| data.bytes(path).ok());
        let mut bytes = checker.unwrap_or_default().into_owned();
        bytes.extend(self.tolerance.unwrap_or_default().to_le_bytes());
        bytes.push(self.ignore_case.into());
        for group in &self.kattis_groups {
            bytes.extend(format!("kattis {}", group.flags.join(" ")).bytes());
        }
        if self.needs_checker == Some(true) {
            bytes.extend(b"needs a checker");
        }
        bytes
    }
}
