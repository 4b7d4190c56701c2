//! What the log must keep of a plan, so that it judges in the same way when nothing is typed.

use anyhow::Result;
use studylog_base::text::{needs_encoding, read_text};
use studylog_base::Case;
use studylog_judge::{dispute, Validity};
use studylog_notebook::edits::Aids;
use studylog_notebook::{Kept, Role};
use studylog_runner::{bundle, Pool, Source};

use crate::plan::Plan;
use crate::test_folder::TestFolder;

impl Plan {
    /// This may run the validator, and the problem's solution in Rust.
    pub fn aids(&self) -> Result<Aids<'_>> {
        let Plan { typed, options, .. } = self;
        let mut settings = self.kept.clone();
        settings.tolerance = options.tolerance;
        settings.ignore_case = options.ignores_case;
        if options.checker.is_none() {
            settings.checker = None;
        }
        // A clone that lacks the collection must still know whether answers can be compared as text.
        if let Some(collection) = &self.collection {
            let has_checker =
                collection.has_several_answers() || collection.program("checker")?.is_some();
            settings.needs_checker = Some(has_checker || settings.needs_checker == Some(true));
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

        let (unsound, notes): (Vec<_>, Vec<_>) = self.unsound_cases()?.into_iter().unzip();
        let is_unsound = move |case: &Case| unsound.contains(&case.name);
        let cases = self.tests.iter().flat_map(TestFolder::cases);
        let description = typed.description.as_ref().map(|path| read_text(path, typed.encoding));
        Ok(Aids {
            description: description.transpose()?,
            cases: Box::new(cases.filter(move |case| !case.as_ref().is_ok_and(&is_unsound))),
            programs,
            collection: typed.collection.clone(),
            outdated: self.outdated_records.clone(),
            old_settings: self.kept.clone(),
            new_settings: settings,
            notes,
        })
    }

    /// The name of each typed case that would stand in the way of later verdicts, with a sentence on why.
    fn unsound_cases(&self) -> Result<Vec<(String, String)>> {
        let Some(tests) = &self.tests else { return Ok(Vec::new()) };
        let pool = Pool::start()?;
        let runner = &mut pool.alone();
        let mut unsound = Vec::new();
        for case in tests.cases() {
            let Case { name, input, expected, .. } = case?;
            let reason = match self.task.inputs.validate(runner, input)? {
                Validity::Illegal { rule } | Validity::Doubtful { rule, .. } => Some(rule),
                Validity::Legal(input) => {
                    let doubt = dispute(runner, &self.task, &Case::new(&name, input, expected))?;
                    doubt.map(|_| "the log's solution gives another answer.".to_owned())
                }
            };
            if let Some(reason) = reason {
                let note = format!("The case `{name}` is not kept: {reason}");
                unsound.push((name, note));
            }
        }
        Ok(unsound)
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
        if checker.is_none() {
            settings.needs_checker = Some(true);
        }
        checker?.source.clone()
    }
}
