//! All that a problem is judged with, chosen once and never changed.

use std::collections::BTreeSet;

use anyhow::{ensure, Result};
use studylog_base::function::Function;
use studylog_base::{ProblemId, StatedLimits};
use studylog_judge::{Helper, Origin, Task};
use studylog_notebook::checksum::{checksum, identity_of};
use studylog_notebook::{Kept, LoggedProblem, Settings};
use studylog_runner::{bundle, ensure_callable, Source};

use crate::collection::Collection;
use crate::offers::Offers;
use crate::options::Options;
use crate::test_folder::TestFolder;

pub struct Plan {
    pub id: ProblemId,
    pub task: Task,
    /// What a solution must offer. `None` if it is a whole program that reads standard input.
    pub function: Option<Function>,
    /// Where the cases come from, in a few words each. With none, there is nothing to judge on.
    pub case_sources: Vec<String>,
    /// The title of the description, if it alone says which inputs are legal.
    pub sole_description: Option<String>,
    /// The files of the learner's folder of cases that are not part of any.
    pub passed_over: Vec<String>,
    /// Whether a description or the learner's validator says which inputs are legal.
    pub has_rules: bool,
    /// Whether the problem was recorded with a collection that is not here.
    pub is_collection_missing: bool,
    own_description: Option<String>,
    /// The identities of the log's solutions that the real judge accepted, if they give answers.
    accepted_solutions: Vec<String>,
    /// The name of the problem's crate, if that generates cases.
    package: Option<String>,
    pub(crate) typed: Options,
    /// The typed options, with what the problem keeps.
    pub(crate) options: Options,
    pub(crate) kept: Kept,
    pub(crate) tests: Option<TestFolder>,
    pub(crate) collection: Option<Collection>,
    pub(crate) outdated_records: Vec<String>,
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
        let function = inputs.function.clone();
        let stress = offers.stress(function.as_ref())?;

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

        let own_description = inputs.described.as_ref().filter(|described| described.is_own());
        let with_suite = logged.filter(|logged| logged.code().has_suite());
        Ok(Plan {
            has_rules: inputs.described.is_some() || offers.options.validator.is_some(),
            is_collection_missing: offers.is_collection_missing(),
            own_description: own_description.map(|described| described.text.clone()),
            package: with_suite.map(|logged| logged.entry.package().to_owned()),
            accepted_solutions: offers.accepted_solutions(),
            outdated_records: offers.outdated_records()?,
            id: id.clone(),
            case_sources,
            sole_description: if inputs.validator.is_some() { None } else { description },
            task: Task {
                site: id.site(),
                limits: offers.limits.clone(),
                known_cases: offers.known_cases()?,
                inputs: Box::new(inputs),
                references: offers.references(function.as_ref())?,
                checker: Box::new(offers.checker(function.as_ref())?),
                seed: typed.seed,
                stress,
                known_mistakes: offers.known_mistakes()?,
            },
            function,
            passed_over: offers.tests.iter().flat_map(|it| it.passed_over.clone()).collect(),
            typed: typed.clone(),
            options: offers.options,
            kept: offers.kept,
            tests: offers.tests,
            collection: offers.collection,
        })
    }

    /// The source as it is to be built for this problem. An error says why it cannot be judged.
    pub fn as_solution(&self, source: Source) -> Result<Source> {
        if let Some(function) = &self.function {
            ensure!(
                function.signature.is_some() || self.own_description.is_none(),
                "solutions for {} are functions, so the description must start with a line like \
                 `solution(n: int) -> int`. A problem that reads standard input needs a name like my:1",
                self.id.site().name()
            );
            ensure_callable(&source, function, self.id.site())?;
        }
        Ok(Source { function: self.function.clone(), ..source })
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

    /// A checksum for each thing that could change a record's verdict by coming later than it.
    pub fn aid_checksums(&self) -> BTreeSet<u64> {
        let mut references = Vec::from_iter(&self.task.references);
        references.retain(|reference| !matches!(reference.origin, Origin::Recorded { .. }));
        let mut helpers = Vec::from_iter(references.iter().map(|reference| &reference.helper));
        helpers.extend(self.task.inputs.helpers());
        helpers.extend(self.task.checker.helper());
        helpers.extend(self.task.stress.iter().map(|stress| &stress.generator));
        let mut texts = Vec::from_iter(helpers.into_iter().map(identity_of_helper));
        texts.extend(self.own_description.clone());
        // A solution that was only proved against another knows no more than that one.
        texts.extend(self.accepted_solutions.clone());
        if self.options.loosens_comparison() {
            texts.push(format!("{:?} {}", self.options.tolerance, self.options.ignores_case));
        }
        texts.iter().map(|text| checksum(&[text.as_bytes()])).collect()
    }

    /// The same for two plans whose inputs come from the same programs. `None` if there are none.
    pub fn generators(&self) -> Option<String> {
        let mut helpers = self.task.inputs.helpers();
        helpers.extend(self.task.stress.iter().map(|stress| &stress.generator));
        let mut names = Vec::from_iter(helpers.into_iter().map(identity_of_helper));
        names.extend(self.package.clone());
        (!names.is_empty()).then(|| names.join(" "))
    }
}

/// A helper that is built in has no source, and is known by its title.
pub fn identity_of_helper(helper: &Helper) -> String {
    let files = helper.source.as_ref().and_then(|source| bundle(source).ok());
    files.map_or_else(|| helper.title.clone(), |files| identity_of(&files))
}
