//! The change from an attempt to its fix, made from the sources.

use similar::TextDiff;

/// A unified diff between the regions named `anchor` of two source files.
///
/// Panics if either lacks the anchor, or if they do not differ.
pub fn diff(anchor: &str, attempt: &str, fix: &str) -> String {
    diff_of_files(&region(attempt, anchor), &region(fix, anchor))
}

/// The same between two whole texts.
#[doc(hidden)]
pub fn diff_of_files(attempt: &str, fix: &str) -> String {
    let diff = TextDiff::from_lines(attempt, fix);
    let hunks: Vec<String> = (diff.grouped_ops(3).iter())
        .map(|hunk| {
            let changes = hunk.iter().flat_map(|op| diff.iter_changes(op));
            changes.map(|change| format!("{}{change}", change.tag())).collect()
        })
        .collect();
    assert!(!hunks.is_empty(), "the attempt and the fix do not differ");
    hunks.join(" ⋮\n")
}

/// The lines that mdBook shows for an anchor.
fn region(source: &str, anchor: &str) -> String {
    let (start, end) = (format!("ANCHOR: {anchor}"), format!("ANCHOR_END: {anchor}"));
    let from_start = source.lines().skip_while(|line| !line.ends_with(&start));
    let inside = from_start.take_while(|line| !line.ends_with(&end));
    let shown = inside.filter(|line| !line.contains("ANCHOR"));
    let region: String = shown.flat_map(|line| [line, "\n"]).collect();
    assert!(!region.is_empty(), "no anchor `{anchor}`");
    region
}
