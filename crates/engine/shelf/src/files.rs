//! What each entry's two files hold. The build script writes the list, in the order of the numbers.

use crate::toolbox::{Input, Output};

/// Takes the input, our own answer to it, and the output under test. An `Err` says what is wrong.
pub type Check = fn(&mut Input, &mut Input, &mut Output) -> Result<(), String>;

/// Inputs that are built against the problem's usual algorithms, each after its name.
pub type WorstCases = fn() -> Vec<(&'static str, String)>;

pub struct Files {
    pub number: u32,
    pub facts: &'static str,
    pub solve: fn(&mut Input) -> String,
    pub check: Option<Check>,
    pub worst_cases: Option<WorstCases>,
}

include!(concat!(env!("OUT_DIR"), "/files.rs"));
