//! What each entry's two files hold. The build script writes the list, by site and then by number.

use crate::calling::{answer, Callable};
use crate::chapters;
use crate::toolbox::{Dice, Input, Output};

/// Takes the input, our own answer to it, and the output under test. An `Err` says what is wrong.
pub type Check = fn(&mut Input, &mut Input, &mut Output) -> Result<(), String>;

/// Inputs that are built against the problem's usual algorithms, each after its name.
pub type WorstCases = fn() -> Vec<(&'static str, String)>;

/// Takes an input that meets the description. An `Err` says which promise of the statement it breaks.
pub type Promise = fn(&str) -> Result<(), String>;

pub struct Files {
    /// As a problem's name spells it before the colon.
    pub site: &'static str,
    pub number: u32,
    pub facts: &'static str,
    pub solve: fn(&str) -> String,
    pub check: Option<Check>,
    pub worst_cases: Option<WorstCases>,
    /// Makes one input, where the description would hardly ever make a legal or a telling one.
    pub generate: Option<fn(&mut Dice) -> String>,
    pub promise: Option<Promise>,
}

include!(concat!(env!("OUT_DIR"), "/files.rs"));
