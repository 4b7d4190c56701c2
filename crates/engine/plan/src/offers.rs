//! The rules of precedence: which of the things on offer a problem is judged with.
//!
//! What the learner types comes first, and then what their log keeps. After those come the package
//! that their cases are from, a collection, and the shelf.

use std::path::Path;

use anyhow::{ensure, Result};
use studylog_base::text::read_text;
use studylog_base::{Case, Language, ProblemId, StatedLimits, Verdict};
use studylog_judge::{
    Helper, KnownCase, KnownMistake, MistakenCode, Origin, Reference, Remark, Stress,
};
use studylog_notebook::{Kept, LoggedProblem, Record, Role, Settings};
use studylog_runner::{BuildMode, Source};
use studylog_shelf::Need;

use crate::checker::{AnyChecker, CheckerProgram, Manner, TextChecker};
use crate::collection::{Collection, Generators};
use crate::in_crate::InCrate;
use crate::inputs::{AllInputs, Described, Validator};
use crate::options::Options;
use crate::test_folder::TestFolder;

/// Each further reference costs a build when it is asked, and may cost a wait for its time limit.
const MOST_OF_A_KIND: usize = 3;

pub struct Offers<'a> {
    id: &'a ProblemId,
    typed: &'a Options,
    /// The typed options, with what the problem keeps for all that they leave out.
    pub options: Options,
    pub kept: Kept,
    logged: Option<&'a LoggedProblem>,
    pub tests: Option<TestFolder>,
    pub collection: Option<Collection>,
    shelf: Option<studylog_shelf::Entry>,
    pub limits: StatedLimits,
}

impl<'a> Offers<'a> {
    pub fn gather(
        id: &'a ProblemId,
        typed: &'a Options,
        settings: &Settings,
        logged: Option<&'a LoggedProblem>,
    ) -> Result<Offers<'a>> {
        let kept = logged.map(LoggedProblem::kept).transpose()?.unwrap_or_default();
        let folder = logged.map_or(Path::new(""), |logged| &logged.folder);
        let options = typed.over(&kept, folder);
        ensure!(
            options.rounds.is_none() || options.generator.is_some(),
            "--rounds needs --generator"
        );

        let in_settings = settings.collection.clone().filter(|it| Collection::has(it, id));
        let in_log = kept.collection.as_ref().map(|path| folder.join(path));
        let collection = typed.collection.clone().or(in_settings).or(in_log);
        let collection = collection.map(|path| Collection::open(&path, id, options.encoding));
        let collection = collection.transpose()?;
        let tests = typed.tests.as_ref().map(|path| TestFolder::open(path, options.encoding));
        let tests = tests.transpose()?;
        let shelf = studylog_shelf::entry_for(id)?;

        let mut limits = logged.map(|logged| logged.about.limits.clone()).unwrap_or_default();
        if limits == StatedLimits::default() {
            limits = shelf.as_ref().map(|entry| entry.limits.clone()).unwrap_or_default();
            let of_collection = collection.as_ref().map(Collection::limits).transpose()?;
            let of_package = tests.as_ref().map(|tests| tests.package.limits);
            for changes in of_collection.into_iter().chain(of_package) {
                limits = changes.applied_to(limits)?;
            }
        }
        limits = typed.limits.applied_to(limits)?;
        limits.time_factor = settings.time_factor;

        Ok(Offers { id, typed, options, kept, logged, tests, collection, shelf, limits })
    }

    pub fn known_cases(&self) -> Result<Vec<KnownCase>> {
        let mut stored: Vec<Case> = Vec::new();
        if let Some(logged) = self.logged {
            logged.ensure_usable()?;
            stored.extend(logged.cases().cloned());
            if self.typed.starts_with_witnesses {
                let witnesses: Vec<_> = logged.records.iter().map(Record::case_name).collect();
                stored.sort_by_key(|case| !witnesses.contains(&case.name));
            }
        }
        if let Some(collection) = &self.collection {
            stored.extend(collection.samples()?);
        }
        let in_files = self.tests.iter().flat_map(TestFolder::known_cases);
        Ok(in_files.chain(stored.into_iter().map(KnownCase::Stored)).collect())
    }

    /// In the order in which they are asked.
    pub fn references(&self) -> Result<Vec<Reference>> {
        let mut references = Vec::new();
        // Beside a solution in Rust, a reference counts only if it is typed, and not for a stress test.
        let is_named_first = self.typed.reference.is_some() && self.options.generator.is_none();
        if is_named_first || !self.has_rust_solution() {
            references.extend(self.named_reference()?);
        }
        if let Some(in_crate) = self.in_crate() {
            if let Some(program) = in_crate.solution()? {
                let helper =
                    Helper::built_in("the log's solution".to_owned(), program, self.id.site());
                let mut solution = Reference::new(helper, Origin::Crate);
                solution.is_required = references.is_empty();
                references.push(solution);
            }
        }
        if let Some(collection) = &self.collection {
            for source in collection.references()?.into_iter().take(MOST_OF_A_KIND) {
                let helper = self.helper("collection's reference", source);
                references.push(Reference::new(helper, Origin::Collection));
            }
        }
        if let (Some(logged), false) = (self.logged, self.has_rust_solution()) {
            references.extend(self.recorded_references(logged));
        }
        Ok(references)
    }

    fn named_reference(&self) -> Result<Option<Reference>> {
        Ok(self.named(Role::Reference)?.map(|helper| Reference::new(helper, Origin::Named)))
    }

    /// Those that the real judge accepted come first, and then those that are proved. A solution that
    /// was proved against another is never the surer of the two.
    fn recorded_references(&self, logged: &LoggedProblem) -> Vec<Reference> {
        let mut solutions = logged.solutions();
        solutions.sort_by_key(|record| {
            (
                record.site_verdict() != Some(Verdict::Accepted),
                !logged.standing(record).is_trusted(),
            )
        });
        let as_reference = |record: &Record| {
            let mut helper = self.helper("log's solution", source_of(logged, record).ok()?);
            helper.title = format!("the log's solution `{}`", record.name);
            let is_trusted = logged.standing(record).is_trusted();
            Some(Reference::new(helper, Origin::Recorded { is_trusted }))
        };
        solutions.into_iter().filter_map(as_reference).take(MOST_OF_A_KIND).collect()
    }

    pub fn stress(&self) -> Result<Option<Stress>> {
        let Some(generator) = self.named(Role::Generator)? else { return Ok(None) };
        let reference = if self.has_rust_solution() { self.named_reference()? } else { None };
        Ok(Some(Stress { generator, reference, rounds: self.options.rounds }))
    }

    pub fn inputs(&self) -> Result<AllInputs> {
        let mut inputs = AllInputs {
            in_crate: self.in_crate(),
            // A typed description takes the place of the crate's own cases.
            does_crate_generate: self.typed.description.is_none(),
            described: self.description()?,
            validator: self.named(Role::Validator)?.map(Validator::own),
            generators: None,
        };
        if let Some(collection) = &self.collection {
            if inputs.validator.is_none() {
                let helper =
                    collection.program("validator")?.map(|it| self.helper("validator", it));
                inputs.validator = helper.map(Validator::found);
            }
            inputs.generators = Some(Generators::of(collection, |source| {
                let mut generator = self.helper("generator", source);
                // With testlib.h, optimising takes longer than all that the generator then does.
                generator.mode = BuildMode::Unoptimised;
                generator
            })?);
        }
        Ok(inputs)
    }

    fn description(&self) -> Result<Option<Described>> {
        if let Some(path) = &self.typed.description {
            let text = read_text(path, self.options.encoding)?;
            return Described::own(path.display(), &text).map(Some);
        }
        if let Some((logged, text)) = self.logged.and_then(|it| Some((it, it.description()?))) {
            let path = format!("{}/{}", logged.place.folder, LoggedProblem::DESCRIPTION);
            return Described::own(path, text).map(Some);
        }
        match &self.shelf {
            // A crate with a solution has its own ways to generate and to shrink.
            Some(entry) if !self.has_rust_solution() => {
                Described::on_shelf(self.id, &entry.input).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn checker(&self) -> Result<AnyChecker> {
        let options = &self.options;
        let package = self.tests.as_ref().map(|tests| &tests.package);
        let need = self.shelf.as_ref().and_then(|entry| entry.needs);
        let groups = package.map(|it| &it.groups).filter(|groups| !groups.is_empty());
        let text = TextChecker {
            site: self.id.site(),
            groups: groups.unwrap_or(&self.kept.kattis_groups).clone(),
            tolerance: options.tolerance,
            ignores_case: options.ignores_case || need == Some(Need::IgnoreCase),
        };
        if let Some(helper) = self.named(Role::Checker)? {
            let program = Some(CheckerProgram::own(helper));
            return Ok(AnyChecker { text, program, lack: None });
        }

        // Only the shelf says why several answers are right. Elsewhere the learner's word is taken.
        let is_special = package.map_or(self.kept.needs_checker, |package| package.has_checker)
            || self.collection.as_ref().is_some_and(Collection::has_several_answers);
        let is_loosened = text.tolerance.is_some() || text.ignores_case;
        let lack = match need {
            Some(Need::Checker) => Some(Remark::NeedsChecker),
            Some(Need::Tolerance) if text.tolerance.is_none() => Some(Remark::NeedsTolerance),
            _ if is_loosened => return Ok(AnyChecker { text, program: None, lack: None }),
            _ if is_special => Some(Remark::NeedsChecker),
            _ => None,
        };
        let mut offered = package.map(|it| it.checker(options.encoding)).transpose()?.flatten();
        if let (None, Some(collection)) = (&offered, &self.collection) {
            offered = collection.program("checker")?.map(|source| (source, Manner::Trimmed));
        }
        let program = offered
            .map(|(source, manner)| CheckerProgram::found(self.helper("checker", source), manner));
        Ok(AnyChecker { text, program, lack })
    }

    /// The attempts in the problem's crate, and the records that fail on a witness.
    pub fn known_mistakes(&self) -> Result<Vec<KnownMistake>> {
        let Some(logged) = self.logged else { return Ok(Vec::new()) };
        let mut mistakes = match self.in_crate() {
            Some(in_crate) => in_crate.attempts(logged)?,
            None => Vec::new(),
        };
        for record in &logged.records {
            let (Some(witness), Some(verdict), Ok(source)) =
                (logged.sound_witness(record), record.info.verdict, source_of(logged, record))
            else {
                continue;
            };
            let limits = logged.limits_of(record).allowance(self.id.site(), source.language);
            let code = MistakenCode::Unbuilt { source, limits, printed: record.actual.clone() };
            mistakes.push(KnownMistake { name: record.name.clone(), verdict, witness, code });
        }
        Ok(mistakes)
    }

    fn has_rust_solution(&self) -> bool {
        self.logged.is_some_and(LoggedProblem::has_rust_solution)
    }

    /// `None` unless this program holds Rust code of the problem.
    fn in_crate(&self) -> Option<InCrate> {
        let entry = self.logged?.entry.clone();
        let has_code = !entry.package().is_empty();
        has_code.then(|| InCrate { entry, limits: self.limits.base().generous() })
    }

    /// A program that the learner has named, now or for an earlier record.
    fn named(&self, role: Role) -> Result<Option<Helper>> {
        let Some(path) = self.options.program(role) else { return Ok(None) };
        let mut source = Source::read(path, None, self.options.encoding)?;
        if let (Language::Cpp(_), Some(newer)) = (source.language, self.options.language) {
            source.language = newer;
        }
        Ok(Some(self.helper(role.name(), source)))
    }

    fn helper(&self, role: &str, source: Source) -> Helper {
        let site = self.id.site();
        let limits = self.limits.allowance(site, source.language).generous();
        Helper::new(format!("the {role} {}", source.name), source, site, limits)
    }
}

/// A record's program, ready to build as it was judged.
pub fn source_of(logged: &LoggedProblem, record: &Record) -> Result<Source> {
    logged.id.ensure_can_be_judged()?;
    let path = Path::new(&record.info.source);
    // Only a program of several files has a folder of its own inside the record's.
    let own_folder = path.parent().filter(|folder| *folder != Path::new(""));
    Ok(Source {
        name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        language: record.language()?,
        bytes: record.source.clone(),
        encoding: record.info.encoding,
        folder: own_folder.map(|it| logged.folder.join(Record::folder_of(&record.name)).join(it)),
        headers: None,
    })
}
