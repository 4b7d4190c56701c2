//! Greedy. The first covering in dictionary order puts as many AAAA as fit at the left of each run
//! of X, and BB after them. An X that is still bare then belongs to a run of odd length, which
//! pieces of even length can never cover.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let board = input.word();
    let covered = board.replace("XXXX", "AAAA").replace("XX", "BB");
    if covered.contains('X') {
        "-1".to_string()
    } else {
        covered
    }
}

/// A random board with many runs nearly always has an odd one early on.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let runs = "XX.XXXX..XXXXXX.XXXXXXXX...XXXXXXXXXX";
    vec![
        ("even-runs", format!("{runs}\n")),
        ("even-runs-between-dots", format!("..{runs}..\n")),
        ("only-the-last-run-odd", format!("{runs}.XXXXX\n")),
    ]
}
