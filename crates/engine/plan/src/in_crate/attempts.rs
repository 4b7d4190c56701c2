//! A crate's failed attempts, as the judge compares a program with them.

use std::sync::Arc;

use anyhow::{Context, Result};
use studylog_base::{Case, Limits};
use studylog_judge::{CaseKind, KnownCase, KnownMistake, MistakenCode};
use studylog_notebook::LoggedProblem;
use studylog_problem::Entry;

use super::child;
use crate::stored::known_case;

/// `limits` are what one run of an attempt may use.
pub fn of(logged: &LoggedProblem, limits: Limits) -> Result<Vec<KnownMistake>> {
    let in_rust = logged.rust_programs();
    let case_called = |name: &'static str| {
        if in_rust.is_the_shelfs {
            let entry = in_rust.entry.clone();
            let read = Arc::new(move || built_in_case(&entry, name));
            return Some(KnownCase { kind: CaseKind::Kept, read });
        }
        logged.cases().find(|case| case.name == name).map(known_case)
    };

    let mut mistakes = Vec::new();
    for attempt in &in_rust.attempts {
        // The checkout may have lost the witness since this program was built.
        let Some(witness) = case_called(attempt.witness) else { continue };
        let program = child::solver(in_rust.entry.package(), attempt.name, limits)?;
        mistakes.push(KnownMistake {
            name: attempt.name.to_owned(),
            verdict: attempt.verdict,
            witness,
            contrast: attempt.contrast.and_then(case_called),
            code: MistakenCode::Built(program),
        });
    }
    Ok(mistakes)
}

/// A generated case has no answer. It needs none, since it serves only an attempt that is too slow.
fn built_in_case(entry: &Entry, name: &str) -> Result<Case> {
    let data = entry.data();
    for folder in ["samples", "witnesses"] {
        let path = format!("{folder}/{name}.in");
        if data.has(&path) {
            return data.case(path.as_ref(), None);
        }
    }
    let generated = entry.code().generated(0).into_iter().find(|(known, _)| known == name);
    let (name, input) = generated.with_context(|| format!("no case is called {name}"))?;
    Ok(Case::new(name, input, None))
}
