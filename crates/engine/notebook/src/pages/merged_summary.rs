//! Mends `SUMMARY.md` after a merge, in which both clones have added lines at one place.
//!
//! To keep both sides as they stand could put a record under another problem. So our side is kept,
//! and the problems' pages of the other side are left out, to be listed again in their places.

use std::collections::HashSet;

use anyhow::{ensure, Context, Result};

use super::summary::Listing;
use crate::change::Change;
use crate::conflict::{sides_of, Side};
use crate::place::{page_at, SUMMARY};

const ADVICE: &str = "keep the lines that you want, and run `studylog refresh`";

/// `listings` must have every page of every problem. They take the titles that the learner gave them.
pub fn mend(change: &mut Change, listings: &mut [Listing]) -> Result<()> {
    let text = change.read(SUMMARY)?;
    let lines = sides_of(&text).context(ADVICE)?;
    // To move a line out of a comment would publish a page that the learner has hidden.
    let is_comment = |line: &str| line.contains("<!--") || line.contains("-->");
    ensure!(!lines.iter().any(|&(side, line)| side != Side::Both && is_comment(line)), ADVICE);
    let is_on_our_side = |side| matches!(side, Side::Both | Side::Ours);
    let our_lines = lines.iter().filter(|(side, _)| is_on_our_side(*side)).map(|(_, line)| *line);
    let our_lines: HashSet<&str> = our_lines.collect();
    let our_links: HashSet<&str> =
        our_lines.iter().filter_map(|line| Some(entry_in(line)?.1)).collect();

    let mut mended = String::new();
    for &(side, line) in &lines {
        let entry = entry_in(line);
        // The other clone may have removed or renamed the page.
        let is_gone =
            entry.is_some_and(|(_, link)| !link.is_empty() && !change.has(&page_at(link)));
        let is_kept = match (side, entry) {
            (Side::Both, _) => true,
            (Side::Base, _) => false,
            (Side::Ours, _) => !is_gone,
            (Side::Theirs, None | Some((_, ""))) => !our_lines.contains(line),
            (Side::Theirs, Some((title, link))) => {
                match listings.iter_mut().find(|listing| listing.link == link) {
                    Some(listing) => {
                        take_title_if_learners(listing, title);
                        false
                    }
                    None => !is_gone && !our_links.contains(link),
                }
            }
        };
        if is_kept {
            mended += line;
        }
    }
    change.add_file(&format!("{}/{SUMMARY}", change.removed_folder), text.clone())?;
    change.notes.push(format!(
        "{SUMMARY} had a merge conflict, and now lists the pages of both sides. The old file is in {}.",
        change.removed_folder
    ));
    change.edit(SUMMARY, |_| Ok(mended))
}

/// The title and the link of a line such as `- [title](link)`.
fn entry_in(line: &str) -> Option<(&str, &str)> {
    let (_, rest) = line.trim_end().strip_suffix(')')?.split_once('[')?;
    let (title, link) = rest.rsplit_once("](")?;
    Some((title, link.trim_start_matches("./")))
}

/// A title of ours starts with the record's name or the problem's id, however the rest has changed.
fn take_title_if_learners(listing: &mut Listing, title: &str) {
    if title.split(' ').next() != listing.title.split(' ').next() {
        listing.old_title = None;
        listing.title = title.to_owned();
    }
}
