//! Floating-point division. The answer may be off by a billionth. A 64-bit float is far more exact
//! than that, where a 32-bit one is not, and enough of its digits must be printed.
//!
//! O(1).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let dividend: f64 = input.read();
    let divisor: f64 = input.read();
    format!("{:.15}", dividend / divisor)
}
