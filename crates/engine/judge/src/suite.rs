//! Gathers the cases to test on: the learner's own, the stored ones, then the generated ones.
//!
//! A suite can be far larger than memory should be, so it lists its cases and loads each when it
//! is run. Files are read once beforehand, so that a bad one is refused before any verdict is given.
//! A generated case is answered only when it is reached, since most programs fail long before the end.

use std::collections::HashSet;

use anyhow::Result;
use studylog_base::text::hash_of;
use studylog_base::{Case, Generated};
use studylog_runner::{Pool, Runner};
use studylog_system::signals::ensure_not_interrupted;

use crate::listed::ListedCase;
use crate::optional::Need;
use crate::remark::Remark;
use crate::task::{CaseKind, Task};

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
                ListedCase::in_files(&case, known)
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
        pool.endless_stage("Generating");
        let mut keep = |Generated { name, input, is_optional, is_large }| {
            ensure_not_interrupted()?;
            if self.seen.insert(hash_of(&input)) {
                let mut listed = ListedCase::generated(pool.scratch(), &name, &input)?;
                listed.is_generated = true;
                listed.may_be_screened &= !is_large;
                listed.need = if is_optional { Need::Optional } else { Need::Required };
                self.cases.push(listed);
                pool.advance();
            }
            Ok(())
        };
        let remarks = task.inputs.generate(&mut pool.alone(), task.seed, &mut keep)?;
        self.remarks.extend(remarks);
        Ok(())
    }
}
