//! What a problem, a solution, an attempt and a verdict are.
//!
//! A problem crate gives an [`Entry`]: its `data` folder and its [`Code`]. The items exported
//! here are all that such a crate needs, and they stay compatible.

mod attempt;
mod budget;
mod code;
mod dice;
mod entry;
mod memory;
pub mod shapes;
pub mod shrink;
mod steps;
mod suite;

pub use attempt::{Attempt, Origin, Run};
pub use budget::{Budget, OutOfSteps};
pub use code::Code;
pub use dice::Dice;
pub use entry::Entry;
#[doc(hidden)]
pub use memory::{MemoryLimit, OutOfMemory};
#[doc(hidden)]
pub use steps::step;
pub use studylog_base::Verdict;
pub use suite::Suite;

// These are what an entry's hidden methods return, and what `entry!` expands to. They may change.
#[doc(hidden)]
pub use {
    attempt::{AttemptInfo, Outcome},
    code::{AnyCode, SolutionInfo},
    include_dir,
};
