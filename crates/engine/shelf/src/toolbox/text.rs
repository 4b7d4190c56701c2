//! Puts the items of an answer together.

use std::fmt::{Display, Write};

/// The items on one line.
pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, ' ')
}

/// Each item on a line of its own. The last has no newline.
pub fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, '\n')
}

fn joined(items: impl IntoIterator<Item = impl Display>, between: char) -> String {
    let mut text = String::new();
    for item in items {
        append(&mut text, &item, between);
    }
    text.pop();
    text
}

/// It is not generic, so that it is compiled once for all the solutions.
fn append(text: &mut String, item: &dyn Display, after: char) {
    // Writing to a string cannot fail.
    let _ = write!(text, "{item}{after}");
}
