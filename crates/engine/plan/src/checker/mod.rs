//! Tells a right answer: by its text or its value, by a program, by the shelf's checker, or not at all.

mod kattis_flags;
mod program;
mod text;
mod value;

use anyhow::Result;
use studylog_base::answer::{same_answer, Comparison};
use studylog_base::text::visible;
use studylog_base::{Case, Verdict};
use studylog_judge::{Checker, Helper, Judgement, Remark};
use studylog_notebook::KattisGroup;
use studylog_runner::Runner;

use crate::on_shelf::OnShelf;

pub use program::{CheckerProgram, Manner};
pub use text::TextChecker;
pub use value::ValueChecker;

pub struct AnyChecker {
    pub text: TextChecker,
    /// For a function, this takes the place of `text`.
    pub value: Option<ValueChecker>,
    /// If there is a program, it decides.
    pub program: Option<CheckerProgram>,
    /// The shelf's entry, if it has a checker. That decides where no program does.
    pub on_shelf: Option<OnShelf>,
    /// What the problem needs, if that was not given. Then the expected text is right, and any
    /// other may be.
    pub lack: Option<Remark>,
}

impl AnyChecker {
    fn compare(&self, case: &Case, output: &[u8], flags: &[String]) -> Result<Judgement> {
        match &self.value {
            Some(value) => value.check(case, output),
            None => self.text.check(case, output, flags),
        }
    }

    fn check_with(
        &self,
        runner: &mut Runner,
        case: &Case,
        output: &[u8],
        flags: &[String],
    ) -> Result<Judgement> {
        let lack = match (&self.program, &self.lack) {
            (None, None) => return self.compare(case, output, flags),
            (None, Some(lack)) => lack.clone(),
            (Some(program), _) => match program.check(runner, case, output, flags) {
                Err(error) if !program.is_own => Remark::CheckerFailed(format!("{error:#}")),
                judgement => return judgement,
            },
        };
        if let Some(judgement) = self.on_shelf.as_ref().and_then(|it| it.check(&case.input, output))
        {
            return Ok(judgement);
        }
        // The flags may be meant for the missing program, so an error in them is no surprise.
        let is_right = match self.compare(case, output, flags) {
            Ok(judgement) => judgement.verdict == Verdict::Accepted,
            Err(_) => same_answer(case.expected.as_deref().unwrap_or_default(), &visible(output)),
        };
        Ok(if is_right {
            Judgement::new(Verdict::Accepted, None)
        } else {
            Judgement::undecided(lack)
        })
    }
}

impl Checker for AnyChecker {
    fn check(&self, runner: &mut Runner, case: &Case, output: &[u8]) -> Result<Judgement> {
        let groups = match &self.text.groups[..] {
            [] => return self.check_with(runner, case, output, &[]),
            [only] => return self.check_with(runner, case, output, &only.flags),
            several => several,
        };
        // A case of the package must satisfy each group that has it. For any other input it is not
        // known which flags would hold, so one group that accepts the output is enough.
        let checksum = KattisGroup::checksum_of(&case.input);
        let has_case = |group: &KattisGroup| group.inputs.contains(&checksum);
        let is_of_package = groups.iter().any(has_case);
        let mut judgement = Judgement::new(Verdict::Unchecked, None);
        for group in groups.iter().filter(|group| has_case(group) || !is_of_package) {
            judgement = self.check_with(runner, case, output, &group.flags)?;
            let is_right = judgement.verdict == Verdict::Accepted;
            let is_settled = if is_of_package { !is_right } else { is_right };
            if is_settled {
                break;
            }
        }
        Ok(judgement)
    }

    fn allows_longer_answers(&self) -> bool {
        // With `false`, the runner is given the right answer. It sets no limit on a function's output by
        // that, but it needs the answer to know how many items to read from an array in C.
        if self.value.is_some() {
            return false;
        }
        let is_plain = self.text.comparison(&[]).is_ok_and(|it| it == Comparison::default());
        self.program.is_some() || self.lack.is_some() || !is_plain
    }

    fn helper(&self) -> Option<&Helper> {
        self.program.as_ref().map(|program| &program.helper)
    }
}
