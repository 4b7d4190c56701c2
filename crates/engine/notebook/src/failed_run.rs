//! How a program failed on one input.

use serde::{Deserialize, Serialize};
use studylog_base::{Difference, Excerpt, Verdict};

use crate::private::{without_paths_or_variables, without_variables};

#[derive(Clone, Serialize, Deserialize)]
pub struct FailedRun {
    pub verdict: Verdict,
    /// Only the start of a long output is kept.
    pub actual: String,
    /// How the run ended, unless that was normally.
    pub ending: Option<String>,
    pub error_text: String,
    pub difference: Option<KeptDifference>,
}

/// Where two answers first differ, which may be far past the part of the output that is kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptDifference {
    pub summary: String,
    /// The lines around the place, each after its number.
    pub expected: String,
    pub actual: String,
}

impl FailedRun {
    /// The run as it may be published.
    pub(crate) fn made_public(&self, input: &str) -> FailedRun {
        let public_difference = |difference: &KeptDifference| KeptDifference {
            summary: without_variables(&difference.summary, input),
            expected: difference.expected.clone(),
            actual: without_variables(&difference.actual, input),
        };
        FailedRun {
            verdict: self.verdict,
            actual: without_variables(&self.actual, input),
            ending: self.ending.clone(),
            error_text: without_paths_or_variables(&self.error_text),
            difference: self.difference.as_ref().map(public_difference),
        }
    }
}

impl From<&Difference> for KeptDifference {
    fn from(difference: &Difference) -> KeptDifference {
        let [expected, actual] = difference.excerpts.each_ref().map(numbered);
        KeptDifference { summary: difference.to_string(), expected, actual }
    }
}

fn numbered(Excerpt { line, above, before, after, below }: &Excerpt) -> String {
    let own_line = format!("{before}{after}");
    let lines = above.iter().chain([&own_line]).chain(below);
    let width = (line + below.len()).to_string().len();
    let mut text = String::new();
    for (number, words) in (line - above.len()..).zip(lines) {
        let mark = if number == *line { '>' } else { ' ' };
        text += &format!("{mark} {number:>width$} | {words}\n");
    }
    text
}
