//! Splitting a text. Counting the spaces goes wrong when the line starts or ends with one, or holds
//! nothing else. Counting the runs of letters is right in all those cases.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    input.line().split_ascii_whitespace().count()
}
