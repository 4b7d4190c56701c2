//! Problems whose solution is a function that the site calls, as on Programmers and LeetCode.
//!
//! Such a problem's cases are still text. An input is one JSON value on each line, one for each
//! argument, and an answer is one JSON value. So the judge needs to know nothing of functions.

mod comparison;
pub mod json;
mod signature;

pub use comparison::{Likeness, Slack, ValueComparison};
pub use signature::{Item, Order, Parameter, Signature, Type};

use crate::site::Site;

/// The function that a problem asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Function {
    /// A problem that has only samples has none. Its arguments then go by the program's own types.
    pub signature: Option<Signature>,
}

impl Function {
    /// The name of every function on Programmers.
    const USUAL_NAME: &str = "solution";

    /// What a problem asks for, given the signature in its description. `None` is a whole program.
    pub fn of(site: Site, signature: Option<Signature>) -> Option<Function> {
        (signature.is_some() || site.calls_functions()).then_some(Function { signature })
    }

    pub fn name(&self) -> &str {
        self.signature.as_ref().map_or(Function::USUAL_NAME, |signature| &signature.name)
    }

    /// Whether it is written as on LeetCode, where it has a name of its own in `class Solution`.
    pub fn is_leetcode_style(&self) -> bool {
        self.name() != Function::USUAL_NAME
    }

    /// An input as a learner would write it: `solution([1, 1], 2)`.
    pub fn call(&self, input: &str) -> String {
        let arguments = Vec::from_iter(json::lines(input).map(|(_, line)| json::spaced(line)));
        format!("{}({})", self.name(), arguments.join(", "))
    }
}
