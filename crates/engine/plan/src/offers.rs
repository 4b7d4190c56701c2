//! The rules of precedence: which of the things on offer a problem is judged with.
//!
//! What the learner types comes first, and then what their log keeps. After those come the package
//! that their cases are from, a collection, and the shelf. Answers are the exception: the shelf's are
//! proved, so they come before a collection's and those of any recorded solution.

use std::path::Path;

use anyhow::{ensure, Context, Result};
use studylog_base::function::{Function, ValueComparison};
use studylog_base::text::read_text;
use studylog_base::{Language, Limits, ProblemId, StatedLimits, Verdict};
use studylog_judge::{
    CaseKind, Helper, KnownCase, KnownMistake, MistakenCode, Origin, Reference, Remark, Stress,
};
use studylog_notebook::checksum::identity_of;
use studylog_notebook::{
    portable, Digest, Kept, LoggedProblem, Record, Role, Settings, StoredCase,
};
use studylog_runner::{bundle, ensure_callable, BuildMode, Source};
use studylog_shelf::Entry;

use crate::checker::{AnyChecker, CheckerProgram, Manner, TextChecker, ValueChecker};
use crate::collection::{Collection, Generators};
use crate::in_crate::{attempts, InCrate};
use crate::inputs::{AllInputs, Described, Validator};
use crate::on_shelf::{self, OnShelf};
use crate::options::Options;
use crate::stored::{known_case, source_of};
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
    shelf: Option<Entry>,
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
        let options = typed.over(&kept, logged);
        ensure!(
            options.rounds.is_none() || options.generator.is_some(),
            "--rounds needs --generator"
        );

        let in_settings = settings.collection.clone().filter(|it| Collection::has(it, id));
        let in_log = logged.zip(kept.collection.as_ref());
        let in_log = in_log.map(|(logged, path)| portable::from_stored(path, &logged.folder));
        // A clone of the log may be on a machine that lacks the collection.
        let in_log = in_log.filter(|it| Collection::has(it, id));
        let collection = typed.collection.clone().or(in_settings).or(in_log);
        let collection = collection.map(|path| Collection::open(&path, id, options.encoding));
        let collection = collection.transpose()?;
        let tests = typed.tests.as_ref().map(|path| TestFolder::open(path, options.encoding));
        let tests = tests.transpose()?;
        let shelf = studylog_shelf::entry_for(id);

        let mut limits = logged.map(|logged| logged.about.limits.clone()).unwrap_or_default();
        if limits == StatedLimits::default() {
            if let Some(entry) = shelf {
                limits = entry.facts()?.limits;
            }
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
        let mut cases = Vec::from_iter(self.tests.iter().flat_map(TestFolder::known_cases));
        cases.extend(self.stored_cases()?.iter().map(known_case));
        if let Some(collection) = &self.collection {
            let samples = collection.samples()?.into_iter();
            cases.extend(samples.map(|case| KnownCase::in_memory(CaseKind::Sample, case)));
        }
        Ok(cases)
    }

    /// What the learner types is a correction of what the log keeps, and is not outvoted by it.
    fn stored_cases(&self) -> Result<Vec<StoredCase>> {
        let Some(logged) = self.logged else { return Ok(Vec::new()) };
        let mut cases = Vec::from_iter(logged.cases().cloned());
        if let (Some(tests), false) = (&self.tests, cases.is_empty()) {
            for typed in tests.cases() {
                let digest = Digest::of_new(&typed?);
                cases.retain(|stored| !stored.contradicts(&digest));
            }
        }
        let outdated = self.outdated_records()?;
        for case in &mut cases {
            if case.owner.as_ref().is_some_and(|owner| outdated.contains(owner)) {
                *case = case.without_answer();
            }
        }
        // Of two cases with one input only the first is run, so one with an answer comes first.
        let starts_with_witnesses = self.typed.starts_with_witnesses;
        cases.sort_by_key(|case| {
            (!case.has_answer(), starts_with_witnesses && case.owner.is_none())
        });
        Ok(cases)
    }

    /// The names of the records whose witness was answered by a program that has since given way: to a
    /// new reference, or to the shelf.
    pub fn outdated_records(&self) -> Result<Vec<String>> {
        let (Some(logged), false) = (self.logged, self.has_rust_solution()) else {
            return Ok(Vec::new());
        };
        let identity = |path: &Path| {
            let source = Source::read(path, None, self.options.encoding)?;
            anyhow::Ok(identity_of(&bundle(&source)?))
        };
        let typed = self.typed.reference.as_deref().map(identity).transpose()?;
        let kept = self.kept.reference.as_ref().and_then(|path| identity(&logged.file(path)).ok());
        let is_reference_new = typed.is_some() && typed != kept;
        if !is_reference_new && !self.does_shelf_answer_all() {
            return Ok(Vec::new());
        }
        let outdated = logged.outdated_by(&typed.or(kept).unwrap_or_default());
        Ok(outdated.iter().map(|record| record.name.clone()).collect())
    }

    /// In the order in which they are asked.
    pub fn references(&self, function: Option<&Function>) -> Result<Vec<Reference>> {
        let mut references = Vec::new();
        // Beside a solution in Rust, a reference counts only if it is typed, and not for a stress test.
        let is_named_first = self.typed.reference.is_some() && self.options.generator.is_none();
        if is_named_first || !self.has_rust_solution() {
            references.extend(self.named_reference(function)?);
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
        if let Some(entry) = self.shelf {
            references.push(on_shelf::reference(entry, self.limits_of_built_in())?);
        }
        if let Some(collection) = &self.collection {
            for source in collection.references()?.into_iter().take(MOST_OF_A_KIND) {
                let helper = self.helper("collection's reference", source);
                references.push(Reference::new(helper, Origin::Collection));
            }
        }
        if let (Some(logged), false) = (self.logged, self.has_rust_solution()) {
            references.extend(self.recorded_references(logged, function));
        }
        Ok(references)
    }

    fn named_reference(&self, function: Option<&Function>) -> Result<Option<Reference>> {
        let Some(mut helper) = self.named(Role::Reference)? else { return Ok(None) };
        if let (Some(source), Some(function)) = (&mut helper.source, function) {
            ensure_callable(source, function, self.id.site()).context(helper.title.clone())?;
            source.function = Some(function.clone());
        }
        Ok(Some(Reference::new(helper, Origin::Named)))
    }

    /// Those that the real judge accepted come first, and then those that are proved. A solution that
    /// was proved against another is never the surer of the two.
    fn recorded_references(
        &self,
        logged: &LoggedProblem,
        function: Option<&Function>,
    ) -> Vec<Reference> {
        let mut solutions = logged.solutions();
        solutions.sort_by_key(|record| {
            (
                record.site_verdict() != Some(Verdict::Accepted),
                !logged.standing(record).is_trusted(),
            )
        });
        let as_reference = |record: &Record| {
            // A typed description may have another signature than the one that the log keeps.
            let source = Source { function: function.cloned(), ..source_of(logged, record).ok()? };
            let mut helper = self.helper("log's solution", source);
            helper.title = format!("the log's solution `{}`", record.name);
            let is_trusted = logged.standing(record).is_trusted();
            Some(Reference::new(helper, Origin::Recorded { is_trusted }))
        };
        solutions.into_iter().filter_map(as_reference).take(MOST_OF_A_KIND).collect()
    }

    pub fn accepted_solutions(&self) -> Vec<String> {
        let has_surer_answers = self.has_rust_solution() || self.does_shelf_answer_all();
        let (Some(logged), false) = (self.logged, has_surer_answers) else {
            return Vec::new();
        };
        let mut solutions = logged.solutions();
        solutions.retain(|it| it.site_verdict() == Some(Verdict::Accepted) && logged.can_run(it));
        solutions.iter().take(MOST_OF_A_KIND).map(|record| record.identity.clone()).collect()
    }

    pub fn stress(&self, function: Option<&Function>) -> Result<Option<Stress>> {
        let Some(generator) = self.named(Role::Generator)? else { return Ok(None) };
        let reference =
            if self.has_rust_solution() { self.named_reference(function)? } else { None };
        Ok(Some(Stress { generator, reference, rounds: self.options.rounds }))
    }

    pub fn inputs(&self) -> Result<AllInputs> {
        let described = self.description()?;
        let signature = described.as_ref().and_then(Described::signature).cloned();
        let mut inputs = AllInputs {
            function: Function::of(self.id.site(), signature),
            in_crate: self.in_crate(),
            // A typed description takes the place of the crate's own cases.
            does_crate_generate: self.typed.description.is_none(),
            described,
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
        let kept = self.logged.map(LoggedProblem::description).transpose()?.flatten();
        if let Some((logged, text)) = self.logged.zip(kept) {
            let path = format!("{}/{}", logged.place.folder, LoggedProblem::DESCRIPTION);
            return Described::own(path, &text).map(Some);
        }
        match self.shelf {
            // A crate with a solution has its own ways to generate and to shrink.
            Some(entry) if !self.has_rust_solution() => Described::on_shelf(entry).map(Some),
            _ => Ok(None),
        }
    }

    pub fn checker(&self, function: Option<&Function>) -> Result<AnyChecker> {
        let options = &self.options;
        let package = self.tests.as_ref().map(|tests| &tests.package);
        let facts = self.shelf.map(Entry::facts).transpose()?;
        let groups = package.map(|it| &it.groups).filter(|groups| !groups.is_empty());
        let text = TextChecker {
            site: self.id.site(),
            groups: groups.unwrap_or(&self.kept.kattis_groups).clone(),
            tolerance: options.tolerance.or(facts.as_ref().and_then(|facts| facts.tolerance)),
            ignores_case: options.ignores_case || facts.is_some_and(|facts| facts.ignore_case),
        };
        let value = function.map(|Function { signature }| ValueChecker {
            returns: signature.as_ref().map(|signature| signature.returns),
            comparison: ValueComparison {
                order: signature.as_ref().map(|signature| signature.order).unwrap_or_default(),
                tolerance: text.tolerance,
                ignores_case: text.ignores_case,
            },
        });
        if let Some(helper) = self.named(Role::Checker)? {
            let program = Some(CheckerProgram::own(helper));
            return Ok(AnyChecker { text, value, program, on_shelf: None, lack: None });
        }

        // Only the shelf says why several answers are right. Elsewhere the learner's word is taken.
        let is_special = package
            .map_or(self.is_special_by_the_log(), |package| package.has_checker)
            || self.collection.as_ref().is_some_and(Collection::has_several_answers);
        let is_loosened = text.tolerance.is_some() || text.ignores_case;
        let with_checker = self.shelf.filter(|entry| entry.has_several_answers());
        if is_loosened && with_checker.is_none() {
            return Ok(AnyChecker { text, value, program: None, on_shelf: None, lack: None });
        }
        let has_several_answers = self.shelf.map_or(is_special, Entry::has_several_answers);
        let lack = has_several_answers.then_some(Remark::NeedsChecker);
        let on_shelf = with_checker.map(OnShelf::new).transpose()?;
        let mut offered = package.map(|it| it.checker(options.encoding)).transpose()?.flatten();
        if let (None, Some(collection)) = (&offered, &self.collection) {
            offered = collection.program("checker")?.map(|source| (source, Manner::Trimmed));
        }
        let program = offered
            .map(|(source, manner)| CheckerProgram::found(self.helper("checker", source), manner));
        Ok(AnyChecker { text, value, program, on_shelf, lack })
    }

    fn is_special_by_the_log(&self) -> bool {
        // A collection that is missing may have had a checker, unless the log knows that it had none.
        self.kept.needs_checker.unwrap_or(self.is_collection_missing())
            || self.logged.is_some_and(LoggedProblem::is_seen_to_have_several_answers)
    }

    pub fn is_collection_missing(&self) -> bool {
        self.kept.collection.is_some() && self.collection.is_none()
    }

    /// The attempts in the problem's crate, and the records that fail on a witness.
    pub fn known_mistakes(&self) -> Result<Vec<KnownMistake>> {
        let Some(logged) = self.logged else { return Ok(Vec::new()) };
        let mut mistakes = attempts::of(logged, self.limits_of_built_in())?;
        for record in &logged.records {
            let witness = logged.witness_of(record).filter(|witness| witness.has_answer());
            let (Some(witness), Some(run), Ok(source)) =
                (witness, logged.run_of(record), source_of(logged, record))
            else {
                continue;
            };
            let limits = logged.limits_of(record).allowance(self.id.site(), source.language);
            let code = MistakenCode::Unbuilt { source, limits, printed: run.actual };
            let (name, witness) = (record.name.clone(), known_case(witness));
            mistakes.push(KnownMistake {
                name,
                verdict: run.verdict,
                witness,
                contrast: None,
                code,
            });
        }
        Ok(mistakes)
    }

    fn has_rust_solution(&self) -> bool {
        self.logged.is_some_and(LoggedProblem::has_rust_solution)
    }

    /// Whether every legal input is one that the shelf's solution answers.
    fn does_shelf_answer_all(&self) -> bool {
        let has_kept_rules = self.logged.is_some_and(|it| !matches!(it.description(), Ok(None)));
        let has_other_rules = has_kept_rules
            || self.typed.description.is_some()
            || self.options.validator.is_some()
            || self.collection.is_some();
        self.shelf.is_some() && !has_other_rules
    }

    /// `None` unless this program holds Rust code of the problem.
    fn in_crate(&self) -> Option<InCrate> {
        let entry = self.logged?.entry.clone();
        let has_code = !entry.package().is_empty();
        has_code.then(|| InCrate { entry, limits: self.limits_of_built_in() })
    }

    fn limits_of_built_in(&self) -> Limits {
        self.limits.base(self.id.site()).generous()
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
