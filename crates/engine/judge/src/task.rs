//! All that the judge is given of a problem.

use std::sync::Arc;

use anyhow::{bail, Result};
use studylog_base::{Case, Language, Limits, Site, StatedLimits, Verdict};
use studylog_runner::{Program, Runner, Source};

use crate::checker::Checker;
use crate::helper::Helper;
use crate::inputs::{Inputs, Validity};
use crate::references::Reference;
use crate::remark::Remark;

pub struct Task {
    pub site: Site,
    pub limits: StatedLimits,
    /// These run before any generated case.
    pub known_cases: Vec<KnownCase>,
    pub inputs: Box<dyn Inputs>,
    /// The first that can answer an input does, and a later one is the second opinion. With none,
    /// generated inputs are only run.
    pub references: Vec<Reference>,
    pub checker: Box<dyn Checker>,
    pub seed: u64,
    pub stress: Option<Stress>,
    /// A failing program is compared with these.
    pub known_mistakes: Vec<KnownMistake>,
}

/// Cases can be far larger than memory should be, so each is read when it is needed.
type ReadCase = Arc<dyn Fn() -> Result<Case> + Send + Sync>;

/// A case that needs no generating.
#[derive(Clone)]
pub struct KnownCase {
    pub kind: CaseKind,
    pub read: ReadCase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CaseKind {
    /// It is in a folder that the learner has named for this run.
    InFolder,
    /// It is the statement's, so if it is illegal then the rules may be what is wrong.
    Sample,
    /// The log has kept it from an earlier run, whose rules may since have been corrected.
    Kept,
}

impl KnownCase {
    pub fn in_memory(kind: CaseKind, case: Case) -> KnownCase {
        KnownCase { kind, read: Arc::new(move || Ok(case.clone())) }
    }
}

/// A stress test on the learner's own generator.
pub struct Stress {
    pub generator: Helper,
    /// The learner's slow solution, if the task's references are others. They must agree with it.
    pub reference: Option<Reference>,
    /// With a number, exactly so many rounds are run, however long they take.
    pub rounds: Option<usize>,
}

/// A failed attempt that the log keeps.
pub struct KnownMistake {
    pub name: String,
    /// What the attempt gets on its witness.
    pub verdict: Verdict,
    pub witness: KnownCase,
    /// For an attempt that breaks a limit on its witness, a similar case on which it does not.
    pub contrast: Option<KnownCase>,
    pub code: MistakenCode,
}

pub enum MistakenCode {
    Built(Program),
    /// Building is slow, so it waits until the program prints what this did for the witness.
    Unbuilt {
        source: Source,
        limits: Limits,
        printed: String,
    },
}

impl Task {
    pub fn allowance(&self, language: Language) -> Limits {
        self.limits.allowance(self.site, language)
    }

    /// The helpers that a whole run is sure to need.
    pub(crate) fn helpers(&self) -> Vec<&Helper> {
        let mut helpers = self.inputs.helpers();
        helpers.extend(self.checker.helper());
        helpers.extend(self.references.first().map(|first| &first.helper));
        if let Some(stress) = &self.stress {
            helpers.push(&stress.generator);
            helpers.extend(stress.reference.as_ref().map(|slow| &slow.helper));
        }
        helpers
    }

    /// An input of the learner's, as the program must get it. An illegal one is an error.
    pub(crate) fn legal_input(&self, runner: &mut Runner, input: String) -> Result<String> {
        match self.inputs.validate(runner, input)? {
            Validity::Legal(input) | Validity::Doubtful { input, .. } => Ok(input),
            Validity::Illegal { rule } => bail!("{rule}"),
        }
    }

    /// A kept case that is illegal gives a remark in its place. Any other is an error.
    pub(crate) fn read(
        &self,
        runner: &mut Runner,
        known: &KnownCase,
    ) -> Result<Result<Case, Remark>> {
        let Case { name, input, expected, .. } = (known.read)()?;
        match (self.inputs.validate(runner, input)?, known.kind) {
            (Validity::Legal(input) | Validity::Doubtful { input, .. }, _) => {
                Ok(Ok(Case::new(name, input, expected)))
            }
            (Validity::Illegal { rule }, CaseKind::InFolder) => bail!("{name}: {rule}"),
            (Validity::Illegal { rule }, CaseKind::Sample) => {
                bail!("a stored case is illegal: {name}: {rule}")
            }
            (Validity::Illegal { rule }, CaseKind::Kept) => {
                Ok(Err(Remark::KeptCaseIsIllegal { case: name, rule }))
            }
        }
    }

    /// The case's answer, if every right output is about as long. A far longer one is then OLE.
    pub(crate) fn measure_of_output<'a>(&self, case: &'a Case) -> Option<&'a str> {
        if self.checker.allows_longer_answers() {
            return None;
        }
        case.expected.as_deref()
    }
}
