//! What every other crate of studylog must agree on: sites and their rules, verdicts, languages,
//! limits, cases, how bytes become text, and when two answers are the same.
//!
//! These live below both the problems and the judge, so that neither depends on the other. The
//! crate is not a stable interface, except for [`Verdict`], which `studylog_problem` exports.

pub mod answer;
mod bundle;
mod case;
pub mod comments;
mod difference;
mod excerpt;
mod finding;
mod folder;
pub mod function;
mod language;
mod limits;
mod problem_id;
mod site;
mod stretches;
pub mod text;
mod trace;
mod verdict;

pub use bundle::Bundle;
pub use case::{Case, Generated, Scaled};
pub use difference::Difference;
pub use excerpt::Excerpt;
pub use finding::FindingKind;
pub use folder::Folder;
pub use language::Language;
pub use limits::{Limits, StatedLimits};
pub use problem_id::ProblemId;
pub use site::Site;
pub use stretches::stretches;
pub use trace::{Change, DrawnCell, Shown, StepKind, Trace, TraceStep};
pub use verdict::Verdict;
