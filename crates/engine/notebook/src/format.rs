//! The version at the top of each TOML file of a log. Every file is written in the present one.

use std::path::Path;

use anyhow::{bail, Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use studylog_base::text::decode;
use studylog_base::Folder;

use crate::conflict::ensure_merged;

pub const PRESENT: u32 = 2;

pub fn to_toml(contents: &impl Serialize) -> Result<String> {
    Ok(format!("format = {PRESENT}\n{}", toml::to_string(contents)?))
}

/// The version is read before all else, since a later format may differ in any way.
pub fn version_of(text: &str) -> Result<u32> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<u32>,
    }
    ensure_merged(text)?;
    let Header { format } = toml::from_str(text)?;
    format.with_context(|| format!("it must start with `format = {PRESENT}`"))
}

/// `T` must take the key `format`, as it refuses any that it does not know.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    match version_of(text)? {
        PRESENT => Ok(toml::from_str(text)?),
        other => bail!("format {other} needs another release; this one reads up to {PRESENT}"),
    }
}

/// Only a title or a comment can hold bytes that are not UTF-8. Those are shown, and never compared.
pub fn text_of(folder: &Folder, path: impl AsRef<Path>) -> Result<String> {
    let bytes = folder.bytes(path)?;
    Ok(decode(&bytes, None).unwrap_or_else(|_| String::from_utf8_lossy(&bytes)).into_owned())
}
