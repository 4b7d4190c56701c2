//! The markers that git leaves in a file which it could not merge.

use anyhow::{ensure, Result};

/// A marker has seven characters, or more where git has merged twice.
const START: &str = "<<<<<<<";
const BASE: &str = "|||||||";
const MIDDLE: &str = "=======";
const END: &str = ">>>>>>>";

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Both,
    Ours,
    /// With git's `diff3` style, these are the lines that both sides started from.
    Base,
    Theirs,
}

/// A marker is followed by a space and a label, which a row of arrows in a test case is not.
fn is_marker(line: &str, marker: &str) -> bool {
    line.starts_with(marker) && line.trim_start_matches(&marker[..1]).starts_with(' ')
}

pub fn has_markers(text: &str) -> bool {
    let has_line = |marker| text.contains(marker) && text.lines().any(|it| is_marker(it, marker));
    has_line(START) && has_line(END)
}

pub fn ensure_merged(text: &str) -> Result<()> {
    ensure!(
        !has_markers(text),
        "it has the markers of a merge conflict. Keep the lines that you want. If two records \
         have one name, abort the merge and `rename` one"
    );
    Ok(())
}

/// Each line but the markers, with the side that it is on. `None` if the markers do not pair up.
pub fn sides_of(text: &str) -> Option<Vec<(Side, &str)>> {
    let mut lines = Vec::new();
    let mut side = Side::Both;
    for line in text.split_inclusive('\n') {
        match side {
            Side::Both if is_marker(line, START) => side = Side::Ours,
            _ if is_marker(line, START) => return None,
            Side::Ours if is_marker(line, BASE) => side = Side::Base,
            Side::Ours | Side::Base if line.starts_with(MIDDLE) => side = Side::Theirs,
            Side::Theirs if is_marker(line, END) => side = Side::Both,
            _ => lines.push((side, line)),
        }
    }
    (side == Side::Both).then_some(lines)
}
