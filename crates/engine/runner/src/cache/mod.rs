//! What one run keeps for the next, in the platform's cache folder.
//!
//! An entry is found by a [`Key`] of all that was known beforehand, and holds the [`Stamps`] of the
//! files that turned out to matter. It is used only if those are unchanged and its checksum is right.
//! Nothing here can fail a run: what cannot be read is made again, and what cannot be written is not kept.

mod key;
mod stamps;
mod store;
mod trim;

use std::env;
use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::{Context, Result};

pub use key::Key;
pub use stamps::Stamps;
pub use store::{Entry, Store};

const MEBIBYTE: u64 = 1 << 20;

/// Each kind has room of its own, so that one large header cannot push out a thousand answers.
pub(crate) static HEADERS: LazyLock<Store> = LazyLock::new(|| store("headers", 1536));
pub(crate) static BUILDS: LazyLock<Store> = LazyLock::new(|| store("builds", 256));
pub(crate) static ANSWERS: LazyLock<Store> = LazyLock::new(|| store("answers", 256));
pub static INPUTS: LazyLock<Store> = LazyLock::new(|| store("inputs", 512));
pub static RECENT: LazyLock<Store> = LazyLock::new(|| store("recent", 256));

fn store(name: &'static str, mebibytes: u64) -> Store {
    let folder = private_folder().ok().map(|folder| folder.join(name));
    Store::new(name, folder, mebibytes * MEBIBYTE)
}

pub fn stores() -> [&'static Store; 5] {
    [&HEADERS, &BUILDS, &ANSWERS, &INPUTS, &RECENT]
}

/// The cache's folder, which is made if need be. Programs from it are run, so it must be ours alone.
pub fn private_folder() -> Result<PathBuf> {
    // `dirs` reads this variable only on Linux, and the other systems have no way to move a cache.
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let folder =
        chosen.or_else(dirs::cache_dir).context("this user has no cache folder")?.join("studylog");
    studylog_system::make_private(&folder).with_context(|| format!("cannot use {folder:?}"))?;
    Ok(folder)
}
