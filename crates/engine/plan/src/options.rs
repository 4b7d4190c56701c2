//! What the learner says to judge with, and how that lies over what they said for earlier records.

use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use studylog_base::text::Encoding;
use studylog_base::{Language, StatedLimits};
use studylog_notebook::{Kept, LoggedProblem, Role};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Options {
    pub description: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub tests: Option<PathBuf>,
    pub collection: Option<PathBuf>,
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
    pub limits: LimitChanges,
    pub rounds: Option<usize>,
    pub seed: u64,
    /// The language of the program under test.
    pub language: Option<Language>,
    pub encoding: Option<Encoding>,
    /// Whether the witnesses of the records run before the other stored cases.
    pub starts_with_witnesses: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct LimitChanges {
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub no_extra_time: bool,
    pub no_extra_memory: bool,
}

impl LimitChanges {
    pub fn applied_to(&self, mut limits: StatedLimits) -> Result<StatedLimits> {
        if let Some(seconds) = self.seconds {
            limits.set_seconds(seconds);
        }
        if let Some(megabytes) = self.megabytes {
            limits.set_megabytes(megabytes);
        }
        limits.no_extra_time |= self.no_extra_time;
        limits.no_extra_memory |= self.no_extra_memory;
        limits.validate()?;
        Ok(limits)
    }
}

impl Options {
    pub fn with_encoding(encoding: Option<Encoding>) -> Options {
        Options { encoding, ..Options::default() }
    }

    pub fn program(&self, role: Role) -> Option<&PathBuf> {
        match role {
            Role::Reference => self.reference.as_ref(),
            Role::Generator => self.generator.as_ref(),
            Role::Validator => self.validator.as_ref(),
            Role::Checker => self.checker.as_ref(),
        }
    }

    /// The files and folders that these name.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        let Options {
            description,
            reference,
            generator,
            validator,
            checker,
            tests,
            collection,
            ..
        } = self;
        [description, reference, generator, validator, checker, tests, collection]
            .into_iter()
            .flatten()
    }

    /// The same options, for a command that is run in another folder.
    pub fn with_whole_paths(mut self) -> Result<Options> {
        let Options {
            description,
            reference,
            generator,
            validator,
            checker,
            tests,
            collection,
            ..
        } = &mut self;
        let paths = [description, reference, generator, validator, checker, tests, collection];
        for path in paths.into_iter().flatten() {
            *path = std::path::absolute(&*path)?;
        }
        Ok(self)
    }

    pub(crate) fn loosens_comparison(&self) -> bool {
        self.tolerance.is_some() || self.ignores_case
    }

    /// Whoever submits C++20 or later writes their other programs in it too.
    pub(crate) fn standard_of_helpers(&self) -> Option<Language> {
        self.language.filter(|language| matches!(language, Language::Cpp(20..)))
    }

    /// These options, with what the problem keeps for all that they leave out.
    pub(crate) fn over(&self, kept: &Kept, logged: Option<&LoggedProblem>) -> Options {
        let typed_or_kept = |role| {
            let in_folder = logged.zip(kept.program(role)).map(|(it, path)| it.file(path));
            self.program(role).cloned().or(in_folder)
        };
        let mut options = Options {
            reference: typed_or_kept(Role::Reference),
            generator: typed_or_kept(Role::Generator),
            validator: typed_or_kept(Role::Validator),
            language: self.standard_of_helpers().or(kept.language),
            encoding: self.encoding.or(kept.encoding),
            ..self.clone()
        };
        // A checker and a comparison of texts exclude each other, and the typed one wins.
        if self.checker.is_none() {
            options.tolerance = self.tolerance.or(kept.tolerance);
            options.ignores_case |= kept.ignore_case;
        }
        if !self.loosens_comparison() {
            options.checker = typed_or_kept(Role::Checker);
        }
        options
    }
}
