//! Snapshots that the book can include.

use std::fmt::Display;

/// Asserts `tests/snapshots/NAME.snap`. The book includes its text as `NAME.snap:body`.
#[macro_export]
macro_rules! snapshot {
    ($name:expr, $text:expr) => {{
        let mut settings = $crate::insta::Settings::clone_current();
        settings.set_snapshot_path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots"));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        let (name, text) = ($name.to_string(), $crate::part("body", $text));
        settings.bind(|| $crate::insta::assert_snapshot!(name, text));
    }};
}

/// Wraps `text` in mdBook anchors, so that the book can include it alone as `FILE.snap:name`.
pub fn part(name: &str, text: impl Display) -> String {
    format!("ANCHOR: {name}\n{}\nANCHOR_END: {name}\n", text.to_string().trim_end())
}

/// A count with commas between the thousands.
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

/// The two ends of a long text, and of each long line among them.
pub(crate) fn abridged(text: &str) -> String {
    let mut shown = Vec::new();
    for line in both_ends(text.lines().collect()) {
        shown.push(both_ends(line.split(' ').collect()).join(" "));
    }
    shown.join("\n")
}

fn both_ends(mut parts: Vec<&str>) -> Vec<&str> {
    const FIRST: usize = 5;
    const LAST: usize = 2;
    if parts.len() > FIRST + LAST + 1 {
        parts.splice(FIRST..parts.len() - LAST, ["…"]);
    }
    parts
}
