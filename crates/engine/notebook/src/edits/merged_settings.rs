//! Mends a problem's TOML files after a merge, where two clones have each set other keys.

use anyhow::Result;
use toml_edit::DocumentMut;

use crate::about::About;
use crate::change::Change;
use crate::conflict::{has_markers, sides_of, Side};
use crate::kept::Kept;
use crate::log::Log;

/// Returns sentences for the learner.
pub fn mend(log: &Log) -> Result<Vec<String>> {
    let mut change = Change::begin(log.root()?)?;
    for (_, place) in log.contents().problems {
        for file in [About::FILE, Kept::FILE] {
            let path = format!("{}/{file}", place.folder);
            let text = change.read(&path).unwrap_or_default();
            if !has_markers(&text) {
                continue;
            }
            if let Some(merged) = with_keys_of_both_sides(&text) {
                change.remove(&path);
                change.add_file(&path, merged)?;
                change.notes.push(format!(
                    "{path} had a merge conflict, and now has the keys of both sides."
                ));
            }
        }
    }
    change.commit()
}

/// `None` if the two sides give one key different values.
fn with_keys_of_both_sides(text: &str) -> Option<String> {
    let lines = sides_of(text)?;
    let document_of = |wanted: Side| {
        let own = lines.iter().filter(|(side, _)| [Side::Both, wanted].contains(side));
        own.map(|(_, line)| *line).collect::<String>().parse::<DocumentMut>().ok()
    };
    let (mut ours, theirs) = (document_of(Side::Ours)?, document_of(Side::Theirs)?);
    for (key, value) in theirs.iter() {
        match ours.get(key) {
            None => ours[key] = value.clone(),
            Some(own) if own.to_string().trim() == value.to_string().trim() => {}
            Some(_) => return None,
        }
    }
    Some(ours.to_string())
}
