//! Adds a case to a problem, or corrects the answer of one that it has.

use anyhow::{Context, Result};
use studylog_base::text::with_slashes;
use studylog_base::Case;

use super::draft::Draft;
use crate::change::Change;
use crate::digest::Digest;
use crate::logged::LoggedProblem;
use crate::names::{is_refused_by_windows, with_suffix, without_suffix};
use crate::stored_case::SAMPLES;

impl Draft {
    /// Adds a case to `folder` as `NAME.in`, or under a name like it that is free. Returns that file.
    pub fn add_case(
        &mut self,
        change: &mut Change,
        folder: &str,
        name: &str,
        case: Case,
    ) -> Result<String> {
        let answer = answer_file(&case);
        let mut stem = name.to_owned();
        // Two clones may each add a case of this name, and git would mix the two.
        if change.root.is_in_git() || is_refused_by_windows(name) {
            stem = with_suffix(name, &[case.input.as_bytes(), &answer]);
        }
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let mut paths =
            [stem.clone()].into_iter().chain(numbered).map(|it| format!("{folder}/{it}"));
        let is_free = |path: &String| {
            !self.data.has(format!("{path}.in")) && !self.data.has(format!("{path}.out"))
        };
        let path = paths.find(is_free).context("no name is free")?;
        // The answer comes first, so that no reader finds an input without one.
        self.add_file(change, &format!("{path}.out"), answer)?;
        self.add_file(change, &format!("{path}.in"), case.input.into())?;
        Ok(self.path(format!("{path}.in")))
    }

    /// The lowest number that no sample has.
    pub fn next_sample_name(&self) -> String {
        let stems = self.data.inputs_in(SAMPLES).filter_map(|path| path.file_stem()?.to_str());
        let taken = Vec::from_iter(stems.map(without_suffix));
        let mut numbers = (1..=taken.len() + 1).map(|number| number.to_string());
        numbers.find(|number| !taken.contains(&number.as_str())).unwrap_or_default()
    }

    /// Gives the answer of `case` to each case of `before` that has another one for its input. A
    /// record's witness is not among these: it loses its answer once a case contradicts it.
    pub fn correct_answers(
        &mut self,
        change: &mut Change,
        before: &LoggedProblem,
        case: &Case,
    ) -> Result<()> {
        let digest = Digest::of_new(case);
        for stored in before.cases().filter(|it| it.owner.is_none() && it.contradicts(&digest)) {
            let file = with_slashes(stored.answer_path());
            if change.is_staged(&self.path(&file)) {
                continue;
            }
            self.replace_file(change, &file, answer_file(case))?;
            change.notes.push(format!(
                "The case `{}` had another answer to this input, and now has yours. The old one is \
                 in {}.",
                stored.full_name(),
                change.removed_folder
            ));
        }
        Ok(())
    }
}

/// The case as it would be read back, if it were stored.
pub fn with_spacing_of(logged: &LoggedProblem, mut case: Case) -> Case {
    if logged.place.package.is_some() || logged.has_rust_solution() {
        case.input = logged.code().canonical(&case.input).unwrap_or(case.input);
    }
    case
}

fn answer_file(case: &Case) -> Vec<u8> {
    format!("{}\n", case.expected.as_deref().unwrap_or_default()).into()
}
