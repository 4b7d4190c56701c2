//! The markers that git leaves in a file which it could not merge.

use anyhow::{ensure, Result};

pub const START: &str = "<<<<<<< ";
/// With git's `diff3` style, the lines that both sides started from come after this.
pub const BASE: &str = "||||||| ";
pub const MIDDLE: &str = "=======";
pub const END: &str = ">>>>>>> ";

pub fn has_markers(text: &str) -> bool {
    let has_line = |marker| text.starts_with(marker) || text.contains(&format!("\n{marker}"));
    has_line(START) && has_line(END)
}

pub fn ensure_merged(text: &str) -> Result<()> {
    ensure!(
        !has_markers(text),
        "it has the markers of a merge conflict. Keep one side, or if both clones used one name for \
         two records, abort the merge and `rename` one"
    );
    Ok(())
}
