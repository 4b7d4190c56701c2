//! For a function: its result must be the expected value, however either is spelled.

use anyhow::{anyhow, ensure, Result};
use studylog_base::function::{json, Item, Likeness, Type, ValueComparison};
use studylog_base::text::visible;
use studylog_base::{Case, Verdict};
use studylog_judge::{Judgement, Remark};

pub struct ValueChecker {
    pub comparison: ValueComparison,
    /// `None` if the signature is not known.
    pub returns: Option<Type>,
}

impl ValueChecker {
    pub fn check(&self, case: &Case, output: &[u8]) -> Result<Judgement> {
        let expected = case.expected.as_deref().unwrap_or_default();
        let blame = format!("the right answer to `{}`", case.name);
        let mut right = json::parse(expected).map_err(|why| anyhow!("{blame}: {why}"))?;
        if let Some(returns) = self.returns {
            if returns.item == Item::Double {
                make_real(&mut right);
            }
            ensure!(returns.describes(&right), "{blame}, `{expected:.60}`, is no `{returns}`");
        }

        let Ok(result) = json::parse(&visible(output)) else {
            return Ok(Judgement::new(Verdict::WrongAnswer, None));
        };
        Ok(match self.comparison.compare(right, result) {
            Likeness::Same => Judgement::new(Verdict::Accepted, None),
            Likeness::SameBut(slack) => Judgement::undecided(Remark::RightWithSlack(slack)),
            Likeness::Different(difference) => {
                Judgement { verdict: Verdict::WrongAnswer, difference, remark: None }
            }
        })
    }
}

/// A `double` may have the usual error, even where it happens to be written as an integer.
fn make_real(value: &mut json::Value) {
    if let Some(items) = value.as_array_mut() {
        items.iter_mut().for_each(make_real);
    } else if let Some(real) = value.as_f64() {
        *value = real.into();
    }
}
