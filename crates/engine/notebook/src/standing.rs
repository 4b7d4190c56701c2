//! How a record stands today: a mistake, a solution or neither. It follows from a few facts alone.

use studylog_base::Verdict;

/// Why a solution is not trusted, in words that complete the sentence "It …".
pub const NOT_PROVED: &str =
    "has not given a trusted reference's answer on every generated case of the problem as it is now";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It failed when it was recorded: here, or else at the real judge.
    Failed { verdict: Verdict, is_ours: bool },
    /// It had passed, and gets this verdict on a later case.
    Refuted(Verdict),
    Solution {
        /// It is false while there are stored cases that the program has not been run on.
        is_checked: bool,
        /// Whether its answers are reason enough to call another program wrong.
        is_trusted: bool,
    },
    /// Nothing speaks against it, and nothing for it.
    Unchecked,
}

/// All that is known of a record.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    /// Our verdict when it was recorded, unless that was `UNCHECKED`.
    pub ours: Option<Verdict>,
    /// The real judge's verdict.
    pub theirs: Option<Verdict>,
    /// The real judge's verdict against another record of the very same program.
    pub on_twin: Option<Verdict>,
    /// Whether that verdict came after this record.
    pub is_twin_later: bool,
    /// Whether the answer to its witness has since come into doubt.
    pub is_answer_doubted: bool,
    /// What it gets on a stored case that came later.
    pub refutation: Option<Verdict>,
    pub has_untried_cases: bool,
    /// Whether it gave a trusted reference's answer on every case that the problem generates today.
    pub has_proof: bool,
}

/// The real judge may have run a program on a faster machine, or as PyPy. So if it has accepted one,
/// a limit that is passed here does not count against it.
pub fn is_excused(ours: Verdict, theirs: Option<Verdict>) -> bool {
    matches!(ours, Verdict::TimeLimit | Verdict::MemoryLimit) && theirs == Some(Verdict::Accepted)
}

impl Standing {
    pub(crate) fn of(facts: Facts) -> Standing {
        let ours = match facts.ours {
            Some(Verdict::WrongAnswer) if facts.is_answer_doubted => None,
            Some(verdict) if is_excused(verdict, facts.theirs) => None,
            verdict => verdict,
        };
        // A pass of ours does not outweigh the real judge's word on the same program.
        let theirs = match (facts.theirs, ours) {
            (None, Some(_)) => facts.on_twin,
            // The real judge can add tests, and take an AC back.
            _ if facts.is_twin_later && facts.on_twin == Some(Verdict::WrongAnswer) => {
                facts.on_twin
            }
            (verdict, _) => verdict,
        };
        match (ours, theirs, facts.refutation) {
            (Some(verdict), _, _) if verdict.is_failure() => {
                Standing::Failed { verdict, is_ours: true }
            }
            (_, Some(verdict), _) if verdict.is_failure() => {
                Standing::Failed { verdict, is_ours: false }
            }
            (_, _, Some(verdict)) => Standing::Refuted(verdict),
            (None, None, None) => Standing::Unchecked,
            _ => Standing::Solution {
                is_checked: !facts.has_untried_cases,
                is_trusted: theirs == Some(Verdict::Accepted) || facts.has_proof,
            },
        }
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Standing::Failed { verdict, .. } | Standing::Refuted(verdict) => verdict,
            Standing::Solution { .. } => Verdict::Accepted,
            Standing::Unchecked => Verdict::Unchecked,
        }
    }

    pub fn is_mistake(self) -> bool {
        self.verdict().is_failure()
    }

    pub fn is_solution(self) -> bool {
        matches!(self, Standing::Solution { .. })
    }

    pub fn is_trusted(self) -> bool {
        matches!(self, Standing::Solution { is_trusted: true, .. })
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use Verdict::{Accepted as AC, RuntimeError as RE, TimeLimit as TLE, WrongAnswer as WA};

    use super::*;

    const PROVED: Standing = Standing::Solution { is_checked: true, is_trusted: true };
    const UNPROVED: Standing = Standing::Solution { is_checked: true, is_trusted: false };

    fn failed(verdict: Verdict, is_ours: bool) -> Standing {
        Standing::Failed { verdict, is_ours }
    }

    fn judged(ours: Option<Verdict>, theirs: Option<Verdict>) -> Facts {
        Facts { ours, theirs, ..Facts::default() }
    }

    #[test]
    fn the_two_verdicts_decide_where_nothing_else_is_known() {
        for (ours, theirs, standing) in [
            (None, None, Standing::Unchecked),
            (Some(AC), None, UNPROVED),
            (None, Some(AC), PROVED),
            (Some(AC), Some(WA), failed(WA, false)),
            (Some(RE), Some(WA), failed(RE, true)),
            (Some(WA), Some(AC), failed(WA, true)),
            (Some(TLE), Some(AC), PROVED),
            (Some(TLE), None, failed(TLE, true)),
        ] {
            assert_eq!(Standing::of(judged(ours, theirs)), standing, "{ours:?}, {theirs:?}");
        }
    }

    #[test]
    fn later_facts_change_a_standing() {
        let (passed, wrong) = (judged(Some(AC), None), judged(Some(WA), None));
        let untried = Standing::Solution { is_checked: false, is_trusted: false };
        for (facts, standing) in [
            (Facts { has_proof: true, ..passed }, PROVED),
            (Facts { has_untried_cases: true, ..passed }, untried),
            (Facts { refutation: Some(RE), has_proof: true, ..passed }, Standing::Refuted(RE)),
            (Facts { refutation: Some(WA), ..judged(None, Some(AC)) }, Standing::Refuted(WA)),
            (Facts { on_twin: Some(WA), ..passed }, failed(WA, false)),
            (Facts { on_twin: Some(WA), ..judged(Some(AC), Some(AC)) }, PROVED),
            (
                Facts { on_twin: Some(WA), is_twin_later: true, ..judged(None, Some(AC)) },
                failed(WA, false),
            ),
            (Facts { on_twin: Some(TLE), is_twin_later: true, ..judged(None, Some(AC)) }, PROVED),
            (Facts { is_answer_doubted: true, ..wrong }, Standing::Unchecked),
            (Facts { is_answer_doubted: true, ..judged(Some(RE), None) }, failed(RE, true)),
        ] {
            assert_eq!(Standing::of(facts), standing, "{facts:?}");
        }
    }
}
