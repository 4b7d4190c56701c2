//! The links in the learner's own words, which must not break in silence when a page moves or goes.

use std::ops::Range;

use anyhow::Result;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use studylog_base::text::with_slashes;
use walkdir::WalkDir;

use crate::change::Change;
use crate::names::composed;
use crate::place::{page_at, Place, PAGES, SUMMARY};
use crate::record::Record;

/// The path of each page that the learner writes in, apart from the summary.
pub fn written_pages(change: &Change) -> Vec<String> {
    let top = &change.root.path;
    let mut pages = vec!["README.md".to_owned()];
    for entry in WalkDir::new(top.join(PAGES)).sort_by_file_name().into_iter().flatten() {
        let path = entry.path().strip_prefix(top).unwrap_or(entry.path());
        pages.push(with_slashes(path));
    }
    pages.retain(|page| page.ends_with(".md") && page != SUMMARY && change.has(page));
    pages
}

/// The record's own page must have been moved already.
pub fn follow_rename(change: &mut Change, place: &Place, old: &str, new: &str) -> Result<()> {
    let old_page = page_at(&place.record_link(old));
    let new_page = page_at(&place.record_link(new));
    let new_stem = new_page.rsplit('/').next().unwrap_or_default().trim_end_matches(".md");
    // A note may include the record's source or its witness.
    let [old_folder, new_folder] = [old, new].map(|name| place.record_folder(name) + "/");

    for page in written_pages(change).into_iter().chain([new_page.clone()]) {
        let Ok(text) = change.read(&page) else { continue };
        let mut edited = text.clone();
        for range in links_in(&text).into_iter().rev() {
            if target_of(&page, &text[range.clone()]) == old_page {
                edited.replace_range(stem_in(&text, range), new_stem);
            }
        }
        edited = edited.replace(&old_folder, &new_folder);
        if edited != text {
            change.edit(&page, |_| Ok(edited))?;
            change.notes.push(format!("The links in {page} follow the new name."));
        }
    }
    Ok(())
}

/// A sentence for each link or include that leads to a problem or a record which is gone.
pub fn notes_on_dead_links(change: &Change) -> Vec<String> {
    let is_of_a_problem = |path: &str| {
        let is_page = path.starts_with(&page_at("problems/")) && path.ends_with(".md");
        is_page || path.contains(&format!("/{}/", Record::FOLDER))
    };
    let mut notes = Vec::new();
    for page in written_pages(change) {
        let text = change.read(&page).unwrap_or_default();
        for range in links_in(&text).into_iter().chain(includes_in(&text)) {
            let line = text[..range.start].matches('\n').count() + 1;
            let link = &text[range];
            let target = target_of(&page, link);
            if !link.contains("://") && is_of_a_problem(&target) && change.is_gone(&target) {
                notes.push(format!("Line {line} of {page} still links to {link}, which is gone."));
            }
        }
    }
    notes
}

/// Where the path of each `{{#include PATH}}` is.
fn includes_in(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    text.match_indices("{{#include ").filter_map(|(offset, opening)| {
        let start = offset + opening.len();
        Some(start..start + text[start..].find([':', '}'])?)
    })
}

/// Where the address of each link is, in order. One in a block of code is no link.
fn links_in(text: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut add = |within: Range<usize>, after: &str, address: &str| {
        let start = within.start + text[within.clone()].rfind(after).unwrap_or(0);
        if let Some(offset) = text[start..within.end].find(address) {
            ranges.push(start + offset..start + offset + address.len());
        }
    };
    let parser = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES);
    for (_, definition) in parser.reference_definitions().iter() {
        add(definition.span.clone(), "]:", &definition.dest);
    }
    for (event, range) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, .. }) => {
                add(range, "](", &dest_url);
            }
            Event::Html(_) | Event::InlineHtml(_) => {
                for (offset, key) in text[range.clone()].match_indices("href=") {
                    let value = range.start + offset + key.len()..range.end;
                    let address = text[value.clone()].split(['"', '\'']).nth(1);
                    add(value.clone(), &text[value], address.unwrap_or_default());
                }
            }
            _ => {}
        }
    }
    ranges.sort_by_key(|range| range.start);
    ranges
}

/// The path of the page that an address in `page` leads to.
fn target_of(page: &str, address: &str) -> String {
    let file = address.split(['#', '?']).next().unwrap_or_default();
    let file = composed(&percent_decode_str(file).decode_utf8_lossy());
    let folder =
        if file.starts_with('/') { PAGES } else { page.rsplit_once('/').unwrap_or_default().0 };
    let mut parts = Vec::from_iter(folder.split_terminator('/'));
    for part in file.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    let path = parts.join("/");
    match path.strip_suffix(".html") {
        Some(stem) => format!("{stem}.md"),
        None => path,
    }
}

/// Where the name of an address's file is, without its extension.
fn stem_in(text: &str, address: Range<usize>) -> Range<usize> {
    let file = text[address.clone()].split(['#', '?']).next().unwrap_or_default();
    let start = file.rfind('/').map_or(0, |slash| slash + 1);
    let end = file.rfind('.').unwrap_or(file.len());
    address.start + start..address.start + end
}
