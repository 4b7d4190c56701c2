//! Decides what a problem is judged with.
//!
//! The learner's options, their log, a package or a collection, and the shelf can each offer limits,
//! cases, references and a way to compare answers. [`Plan::resolve`] chooses among them once, and
//! every command uses the result. The rules of precedence are all in `offers.rs`.
//!
//! The crate is not a stable interface.

mod aids;
mod checker;
mod collection;
mod in_crate;
mod inputs;
mod offers;
mod on_shelf;
mod options;
mod plan;
mod serve;
mod stored;
mod test_folder;
#[cfg(test)]
mod tests;
mod this_program;
mod yaml;

pub use on_shelf::OnShelf;
pub use options::{LimitChanges, Options};
pub use plan::{identity_of_helper, Plan};
pub use serve::serve_if_asked;
pub use stored::{known_case, source_of};
pub use test_folder::TestFolder;
