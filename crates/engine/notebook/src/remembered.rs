//! The generated files that hold what was slow to find out. If one is lost, that is only done again.
//!
//! Each is a JSON object on one line. After a merge it may have a line from each clone.

use std::collections::BTreeMap;
use std::fs;
use std::time::SystemTime;

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::Serialize;

use crate::change::Change;
use crate::root::Root;

/// The keys and values of every line that can be read. A key may come more than once.
pub fn read<T: DeserializeOwned>(root: &Root, file: &str) -> Vec<(String, T)> {
    let text = fs::read_to_string(root.path.join(root.as_on_disk(file))).unwrap_or_default();
    let objects = text.lines().map(serde_json::from_str::<BTreeMap<String, T>>);
    objects.flatten().flatten().collect()
}

pub fn written_at(root: &Root, file: &str) -> Option<SystemTime> {
    root.path.join(root.as_on_disk(file)).metadata().ok()?.modified().ok()
}

pub fn write(
    change: &mut Change,
    file: &str,
    values: &BTreeMap<String, impl Serialize>,
) -> Result<()> {
    if values.is_empty() {
        change.delete(file);
    } else {
        change.write(file, serde_json::to_string(values)? + "\n");
    }
    Ok(())
}
