//! One folder of the cache, with a file for each entry.
//!
//! A file is written under another name and then renamed, so a second judge sees all of it or none.
//! It holds a checksum, one line of JSON, and then the body.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use anyhow::{ensure, Context, Result};
use serde::de::DeserializeOwned;
use serde::Serialize;
use studylog_system::is_ours;
use tempfile::NamedTempFile;

use super::key::Key;
use super::stamps::Stamps;
use super::trim::{self, LEAST_CHARGE};

/// The scratch folder may be on the same disk, and a run fails without room there.
const SPARE_BYTES: u64 = 256 << 20;

pub struct Store {
    pub name: &'static str,
    /// In bytes.
    pub limit: u64,
    /// `None` if there can be no cache.
    folder: Option<PathBuf>,
    /// The bytes that may be added before the folder is measured again.
    room: AtomicU64,
}

pub struct Entry<Facts> {
    /// The files that it was made from, beyond those that its key covers.
    pub stamps: Stamps,
    pub facts: Facts,
    pub body: Vec<u8>,
}

impl Store {
    pub(super) fn new(name: &'static str, folder: Option<PathBuf>, limit: u64) -> Store {
        Store { name, limit, folder, room: AtomicU64::new(0) }
    }

    /// Files that belong to an entry have its name, with an `ending` that starts with a dot.
    pub(crate) fn path(&self, key: Key, ending: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{key}{ending}")))
    }

    /// `None` unless the entry is there, whole, and up to date.
    pub fn get<Facts: DeserializeOwned>(&self, key: Key) -> Option<Entry<Facts>> {
        let path = self.path(key, "")?;
        let metadata = fs::symlink_metadata(&path).ok()?;
        if !metadata.is_file() || !is_ours(&metadata) || metadata.len() > self.limit {
            return None;
        }
        let mut bytes = fs::read(&path).ok()?;
        let (checksum, rest) = bytes.split_first_chunk()?;
        let (line, body) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
        if *checksum != Key::of((key, line, body)).bytes() {
            return None;
        }
        let (stamps, facts): (Stamps, Facts) = serde_json::from_slice(line).ok()?;
        if !stamps.are_current() {
            return None;
        }
        // Its date says when it was last used. In a read-only cache that does not matter.
        let _ = set_modified(&path, SystemTime::now());
        let body_start = bytes.len() - body.len();
        bytes.drain(..body_start);
        Some(Entry { stamps, facts, body: bytes })
    }

    /// Keeps an entry if it can.
    pub fn put(&self, key: Key, stamps: &Stamps, facts: &impl Serialize, body: &[u8]) {
        let Ok(json) = serde_json::to_string(&(stamps, facts)) else { return };
        let line = json + "\n";
        let checksum = Key::of((key, line.as_bytes(), body)).bytes();
        let _ = self.write(key, "", &[&checksum, line.as_bytes(), body]);
    }

    /// Keeps a text as a plain file, for the user to open.
    pub fn put_text(&self, text: &str, ending: &str) -> Result<PathBuf> {
        self.write(Key::of(text), ending, &[text.as_bytes()])
    }

    pub(crate) fn write(&self, key: Key, ending: &str, parts: &[&[u8]]) -> Result<PathBuf> {
        let folder = self.make_room(parts.iter().map(|part| part.len() as u64).sum())?;
        let mut file = NamedTempFile::new_in(folder)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        let path = folder.join(format!("{key}{ending}"));
        file.persist(&path)?;
        Ok(path)
    }

    /// Removes the entries that have been unused longest, until `bytes` more will fit.
    pub(crate) fn make_room(&self, bytes: u64) -> Result<&Path> {
        let folder = self.folder.as_ref().context("there is no cache")?;
        let bytes = bytes.max(LEAST_CHARGE);
        ensure!(bytes <= self.limit / 2, "it is too large to keep");
        fs::create_dir_all(folder)?;
        ensure!(fs4::available_space(folder)? >= bytes + SPARE_BYTES, "the disk is nearly full");

        // Measuring is slow with many entries, so it leaves some room to spare.
        let take = |room: u64| room.checked_sub(bytes);
        if self.room.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).is_err() {
            let spare = self.limit / 16;
            trim::down_to(folder, self.limit - bytes - spare)?;
            self.room.store(spare, Ordering::Relaxed);
        }
        Ok(folder)
    }

    /// For after a tool has written a file here, whose size was not known beforehand.
    pub(crate) fn forget_room(&self) {
        self.room.store(0, Ordering::Relaxed);
    }

    /// In bytes, as the limit counts them.
    pub fn size(&self) -> u64 {
        self.folder.as_deref().map_or(0, trim::size_of)
    }

    pub fn clear(&self) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        match trim::remove(folder) {
            // Another judge has just put something in, which is as if it had come a moment later.
            Err(error) if error.kind() == ErrorKind::DirectoryNotEmpty => Ok(()),
            removed => removed.with_context(|| format!("cannot remove {folder:?}")),
        }
    }
}

fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(time)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use pretty_assertions::assert_eq;
    use tempfile::TempDir;

    use super::*;

    const LIMIT: u64 = 1 << 20;

    fn store_in(dir: &TempDir) -> Store {
        Store::new("test", Some(dir.path().join("test")), LIMIT)
    }

    fn body_of(store: &Store, name: u32) -> Option<Vec<u8>> {
        store.get::<()>(Key::of(name)).map(|entry| entry.body)
    }

    #[test]
    fn an_entry_with_any_byte_changed_or_lost_is_not_used() {
        let dir = TempDir::new().unwrap();
        let store = store_in(&dir);
        store.put(Key::of(1u32), &Stamps::default(), &(), b"one\ntwo");
        assert_eq!(body_of(&store, 1).unwrap(), b"one\ntwo");

        let path = store.path(Key::of(1u32), "").unwrap();
        let whole = fs::read(&path).unwrap();
        for index in 0..whole.len() {
            let mut changed = whole.clone();
            changed[index] ^= 1;
            for damaged in [&changed, &whole[..index]] {
                fs::write(&path, damaged).unwrap();
                assert_eq!(body_of(&store, 1), None, "byte {index}");
            }
        }
        fs::write(store.path(Key::of(2u32), "").unwrap(), whole).unwrap();
        assert_eq!(body_of(&store, 2), None, "it is another key's");
    }

    #[test]
    fn an_entry_goes_with_its_files_even_if_their_dates_are_set_back() {
        let dir = TempDir::new().unwrap();
        let store = store_in(&dir);
        let (header, absent) = (dir.path().join("a.h"), dir.path().join("b.h"));
        fs::write(&header, "1").unwrap();
        let date = fs::metadata(&header).unwrap().modified().unwrap();
        store.put(Key::of(1u32), &Stamps::of([&header]), &(), b"");
        store.put(Key::of(2u32), &Stamps::of([&absent]), &(), b"");
        assert!(body_of(&store, 1).is_some() && body_of(&store, 2).is_some());
        assert!(!Stamps::of([&header]).are_older_than(date));

        std::thread::sleep(Duration::from_millis(25));
        fs::write(&header, "2").unwrap();
        set_modified(&header, date).unwrap();
        fs::write(&absent, "").unwrap();
        assert_eq!((body_of(&store, 1), body_of(&store, 2)), (None, None));
    }

    #[test]
    fn it_stays_within_its_limit_and_keeps_what_is_in_use() {
        let dir = TempDir::new().unwrap();
        let store = store_in(&dir);
        for name in 0..30u32 {
            store.put(Key::of(name), &Stamps::default(), &(), &[0; 100_000]);
            assert!(body_of(&store, 0).is_some() && body_of(&store, name).is_some());
            let files = fs::read_dir(dir.path().join("test")).unwrap();
            assert!(files.map(|it| it.unwrap().metadata().unwrap().len()).sum::<u64>() <= LIMIT);
        }
        assert_eq!(body_of(&store, 1), None);

        store.put(Key::of(99u32), &Stamps::default(), &(), &[0; LIMIT as usize]);
        assert!(body_of(&store, 99).is_none() && body_of(&store, 0).is_some());
    }
}
