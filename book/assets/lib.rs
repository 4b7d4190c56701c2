//! The files of this book that every own log gets too, so that it looks and searches alike.
//!
//! mdBook wants them inside the book, and Cargo wants them inside a crate. A crate in this folder
//! satisfies both without a symbolic link, which Git for Windows would check out as a text file.

pub const STYLE_SHEET: &str = include_str!("book.css");

/// The scripts are joined, because a log's `book.toml` names only one and is the learner's to edit.
pub const SCRIPT: &str = concat!(
    include_str!("search/korean.js"),
    include_str!("search/query.js"),
    include_str!("search/rank.js"),
    include_str!("search/pages.js"),
    include_str!("search/passages.js"),
    include_str!("search/excerpt.js"),
    include_str!("search.js"),
    include_str!("hyphens.js"),
    include_str!("steps.js"),
);
