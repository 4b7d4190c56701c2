//! All that a problem is judged with, chosen once and never changed.

use anyhow::Result;
use studylog_base::text::{needs_encoding, read_text};
use studylog_base::{ProblemId, StatedLimits};
use studylog_judge::Task;
use studylog_notebook::edits::Aids;
use studylog_notebook::{Kept, LoggedProblem, Role, Settings};
use studylog_runner::{bundle, Source};

use crate::offers::Offers;
use crate::options::Options;
use crate::test_folder::TestFolder;

pub struct Plan {
    pub id: ProblemId,
    pub task: Task,
    /// Where the cases come from, in a few words each. With none, there is nothing to judge on.
    pub case_sources: Vec<String>,
    /// The title of the description, if it alone says which inputs are legal.
    pub sole_description: Option<String>,
    /// The files of the learner's folder of cases that are not part of any.
    pub passed_over: Vec<String>,
    typed: Options,
    /// The typed options, with what the problem keeps.
    options: Options,
    kept: Kept,
    tests: Option<TestFolder>,
}

impl Plan {
    /// This reads files, but builds and runs nothing. `logged` is `None` if the log lacks the problem.
    pub fn resolve(
        id: &ProblemId,
        typed: &Options,
        settings: &Settings,
        logged: Option<&LoggedProblem>,
    ) -> Result<Plan> {
        let offers = Offers::gather(id, typed, settings, logged)?;
        let inputs = offers.inputs()?;
        let stress = offers.stress()?;

        let mut case_sources = Vec::new();
        if let Some(folder) = &typed.tests {
            case_sources.push(format!("the folder {}", folder.display()));
        }
        if logged.is_some_and(|it| it.code().has_suite() || it.cases().next().is_some()) {
            case_sources.push("the log".to_owned());
        }
        if let Some(collection) = &offers.collection {
            case_sources.push(format!("the collection's folder {}", collection.path.display()));
        }
        let description = inputs.described.as_ref().map(|described| described.title.clone());
        case_sources.extend(description.clone());
        case_sources.extend(stress.as_ref().map(|stress| stress.generator.title.clone()));

        Ok(Plan {
            id: id.clone(),
            case_sources,
            sole_description: if inputs.validator.is_some() { None } else { description },
            task: Task {
                site: id.site(),
                limits: offers.limits.clone(),
                known_cases: offers.known_cases()?,
                inputs: Box::new(inputs),
                references: offers.references()?,
                checker: Box::new(offers.checker()?),
                seed: typed.seed,
                stress,
                known_mistakes: offers.known_mistakes()?,
            },
            passed_over: offers.tests.iter().flat_map(|it| it.passed_over.clone()).collect(),
            typed: typed.clone(),
            options: offers.options,
            kept: offers.kept,
            tests: offers.tests,
        })
    }

    /// The limits for the problem to keep, which do not depend on this machine.
    pub fn stated_limits(&self) -> StatedLimits {
        let mut limits = self.task.limits.clone();
        limits.time_factor = None;
        limits
    }

    pub fn has_cases(&self) -> bool {
        !self.case_sources.is_empty()
    }

    /// What the log must keep, so that it judges in the same way when nothing is typed.
    pub fn aids(&self) -> Result<Aids<'_>> {
        let Plan { typed, options, .. } = self;
        let mut settings = self.kept.clone();
        settings.tolerance = options.tolerance;
        settings.ignore_case = options.ignores_case;
        if options.checker.is_none() {
            settings.checker = None;
        }
        if let Some(collection) = &typed.collection {
            settings.collection = Some(collection.canonicalize()?);
        }

        let mut sources = Vec::new();
        for role in Role::ALL {
            if let Some(path) = typed.program(role) {
                sources.push((role, Source::read(path, None, typed.encoding)?));
            }
        }
        sources.extend(self.keep_package(&mut settings).map(|checker| (Role::Checker, checker)));
        let mut programs = Vec::new();
        for (role, source) in sources {
            if source.language.extension() == "cpp" {
                settings.language = typed.standard_of_helpers().or(settings.language);
            }
            if needs_encoding(&source.bytes, typed.encoding) {
                settings.encoding = typed.encoding;
            }
            programs.push((role, bundle(&source)?));
        }

        let description = typed.description.as_ref().map(|path| read_text(path, typed.encoding));
        Ok(Aids {
            description: description.transpose()?,
            cases: Box::new(self.tests.iter().flat_map(TestFolder::cases)),
            programs,
            old_settings: self.kept.clone(),
            new_settings: settings,
        })
    }

    /// A package's cases are of no use without its way of comparing answers. Returns its checker, if
    /// that is in use and is known to build.
    fn keep_package(&self, settings: &mut Kept) -> Option<Source> {
        let package = &self.tests.as_ref()?.package;
        if !package.groups.is_empty() {
            settings.kattis_groups = package.groups.clone();
        }
        if !package.has_checker || self.options.checker.is_some() {
            return None;
        }
        let checker = self.task.checker.helper().filter(|checker| checker.is_built());
        settings.needs_checker |= checker.is_none();
        checker?.source.clone()
    }
}
