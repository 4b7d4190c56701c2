//! The validator: reads an input into values, or says which part of the description it breaks.

mod arguments;
mod cell;
mod lines;
mod sizes;
mod text;

pub use cell::decimal;

use crate::error::Slip;
use crate::syntax::Syntax;
use crate::value::Value;

/// An error comes with the number of the input's line.
pub fn read(syntax: &Syntax, input: &str) -> Result<Vec<Value>, (usize, Slip)> {
    match &syntax.call {
        Some(call) => arguments::read(syntax, call, input),
        None => text::read(syntax, input),
    }
}
