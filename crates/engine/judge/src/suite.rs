//! Gathers the cases to test on: the learner's own, the stored ones, then the generated ones.
//!
//! A suite can be far larger than memory should be, so it lists its cases and loads each when it
//! is run. Files are read once beforehand, so that a bad one is refused before any verdict is given.
//! A generated case is answered only when it is reached, since most programs fail long before the end.

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{anyhow, Context, Result};
use studylog_base::signals::ensure_not_interrupted;
use studylog_base::text::hash_of;
use studylog_base::{Case, Generated};
use studylog_runner::{Pool, Runner};

use crate::remark::Remark;
use crate::spool::Spooled;
use crate::task::{CaseKind, KnownCase, Task};

#[derive(Clone)]
pub struct ListedCase {
    pub name: String,
    /// The input's length in bytes.
    pub size: usize,
    /// True for the many that the problem generates, of which a slow check may take a selection.
    pub is_generated: bool,
    pub is_optional: bool,
    contents: Contents,
}

#[derive(Clone)]
enum Contents {
    /// Clones share the answer, so the references are asked once.
    Spooled {
        input: Spooled,
        answer: Arc<OnceLock<KeptAnswer>>,
    },
    InFiles(KnownCase),
}

struct KeptAnswer {
    text: Option<Spooled>,
    answered_by: Option<usize>,
    time: Duration,
}

impl KeptAnswer {
    fn of(runner: &Runner, case: &Case, time: Duration) -> Result<KeptAnswer> {
        let text = case.expected.as_ref().map(|text| Spooled::new(runner.scratch(), text));
        Ok(KeptAnswer { text: text.transpose()?, answered_by: case.answered_by, time })
    }
}

impl ListedCase {
    /// The case stays as it is, even if it has no answer.
    pub fn of(runner: &Runner, case: &Case) -> Result<ListedCase> {
        let input = Spooled::new(runner.scratch(), &case.input)?;
        let answer = Arc::new(KeptAnswer::of(runner, case, Duration::ZERO)?.into());
        Ok(ListedCase::new(&case.name, &case.input, Contents::Spooled { input, answer }))
    }

    /// The references answer it when it is loaded.
    pub(crate) fn unanswered(scratch: &Path, name: &str, input: &str) -> Result<ListedCase> {
        let spooled = Spooled::new(scratch, input)?;
        Ok(ListedCase::new(
            name,
            input,
            Contents::Spooled { input: spooled, answer: Arc::default() },
        ))
    }

    fn new(name: &str, input: &str, contents: Contents) -> ListedCase {
        let (name, size) = (name.to_owned(), input.len());
        ListedCase { name, size, is_generated: false, is_optional: false, contents }
    }

    /// Asks the references for the answer, unless they have been asked before.
    pub fn load(&self, runner: &mut Runner, task: &Task) -> Result<Case> {
        let mut case = self.load_unanswered(runner, task)?;
        let Contents::Spooled { answer: kept, .. } = &self.contents else { return Ok(case) };
        if kept.get().is_none() {
            let time = task.answer(runner, &mut case).map_err(|error| {
                let (name, input) = (&self.name, case.input.trim_end());
                anyhow!(
                    "the reference failed on the case `{name}`: {error:#}\nThe input is:\n{input:.400}"
                )
            })?;
            let _ = kept.set(KeptAnswer::of(runner, &case, time)?);
        }
        Ok(case)
    }

    /// The case has its answer only if that is known already.
    pub fn load_unanswered(&self, runner: &mut Runner, task: &Task) -> Result<Case> {
        let (input, answer) = match &self.contents {
            Contents::InFiles(known) => {
                return task.read(runner, known)?.ok().context("the case has become illegal")
            }
            Contents::Spooled { input, answer } => (input, answer),
        };
        let mut case = Case::new(&self.name, input.read()?, None);
        if let Some(KeptAnswer { text: Some(text), answered_by, .. }) = answer.get() {
            case.expected = Some(text.read()?);
            case.answered_by = *answered_by;
        }
        Ok(case)
    }

    fn is_in_files(&self) -> bool {
        matches!(self.contents, Contents::InFiles(_))
    }

    /// The time that the references have spent on it.
    pub fn answer_time(&self) -> Duration {
        match &self.contents {
            Contents::Spooled { answer, .. } => answer.get().map_or(Duration::ZERO, |it| it.time),
            Contents::InFiles(_) => Duration::ZERO,
        }
    }
}

/// No stored or generated input appears twice.
pub struct Suite {
    pub(crate) cases: Vec<ListedCase>,
    /// These say what was left out.
    pub remarks: Vec<Remark>,
    seen: HashSet<u64>,
}

impl Suite {
    /// The known cases and the generated ones.
    pub fn whole(pool: &Pool, task: &Task) -> Result<Suite> {
        let mut suite = Suite::of_known_cases(pool, task)?;
        task.hold_named_reference(pool)?;
        suite.add_generated(pool, task)?;
        Ok(suite)
    }

    pub fn len(&self) -> usize {
        self.cases.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    pub fn load(&self, runner: &mut Runner, task: &Task, index: usize) -> Result<Case> {
        self.cases[index].load(runner, task)
    }

    /// The cases from a folder come first, the shortest input first. Stored ones keep their order.
    pub(crate) fn of_known_cases(pool: &Pool, task: &Task) -> Result<Suite> {
        pool.stage("Reading", task.known_cases.len());
        let all = pool.map(task.known_cases.iter(), |runner, known| {
            let case = match task.read(runner, known)? {
                Ok(case) => case,
                Err(remark) => return Ok(Err(remark)),
            };
            let listed = if known.kind == CaseKind::InFolder {
                ListedCase::new(&case.name, &case.input, Contents::InFiles(known.clone()))
            } else if case.expected.is_some() {
                ListedCase::of(runner, &case)?
            } else {
                ListedCase::unanswered(runner.scratch(), &case.name, &case.input)?
            };
            Ok(Ok((listed, hash_of(&case.input))))
        })?;

        let mut suite = Suite { cases: Vec::new(), remarks: Vec::new(), seen: HashSet::new() };
        for read in all {
            match read {
                Ok((listed, hash)) => {
                    if listed.is_in_files() || suite.seen.insert(hash) {
                        suite.cases.push(listed);
                    }
                }
                Err(remark) => suite.remarks.push(remark),
            }
        }
        suite.cases.sort_by_key(|case| if case.is_in_files() { case.size } else { usize::MAX });
        Ok(suite)
    }

    /// The case that has this input, which then leaves the suite.
    pub(crate) fn take(
        &mut self,
        runner: &mut Runner,
        task: &Task,
        input: &str,
    ) -> Result<Option<ListedCase>> {
        for (index, listed) in self.cases.iter().enumerate() {
            if listed.size == input.len() && listed.load_unanswered(runner, task)?.input == input {
                return Ok(Some(self.cases.remove(index)));
            }
        }
        Ok(None)
    }

    pub(crate) fn add_generated(&mut self, pool: &Pool, task: &Task) -> Result<()> {
        pool.stage("Generating", 1);
        let mut keep = |Generated { name, input, is_optional }| {
            ensure_not_interrupted()?;
            if self.seen.insert(hash_of(&input)) {
                let listed = ListedCase::unanswered(pool.scratch(), &name, &input)?;
                self.cases.push(ListedCase { is_generated: true, is_optional, ..listed });
            }
            Ok(())
        };
        let remarks = task.inputs.generate(&mut pool.alone(), task.seed, &mut keep)?;
        self.remarks.extend(remarks);
        Ok(())
    }
}
