//! A folder's files by their paths. The same code then reads built-in data and a log's.
//!
//! A file on disk is read only when it is asked for, since one case can have 64 MiB.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{anyhow, ensure, Context, Error, Result};
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use crate::answer::tidy;
use crate::case::Case;
use crate::text::{decode, read_file, with_plain_line_ends, Encoding, SIZE_LIMIT};

/// The files below a folder, whether they are built into the program, in memory or on disk.
///
/// Editors and file managers leave hidden files about, so those are left out. A Mac may spell a
/// Hangul name in parts, so a file is found by either spelling.
#[derive(Clone, Default)]
pub struct Folder {
    files: BTreeMap<PathBuf, File>,
    /// A sentence for each file that cannot be read. The others are still of use.
    pub unread: Vec<String>,
}

#[derive(Clone)]
enum File {
    BuiltIn(&'static [u8]),
    InMemory(Arc<Vec<u8>>),
    OnDisk(PathBuf, Metadata),
}

impl Folder {
    /// A folder of files that are built into this program, each with its path.
    pub fn built_in(files: impl Iterator<Item = (&'static Path, &'static [u8])>) -> Self {
        let visible = files.filter(|(path, _)| !path.iter().any(is_hidden));
        let files = visible.map(|(path, bytes)| (composed(path), File::BuiltIn(bytes))).collect();
        Folder { files, unread: Vec::new() }
    }

    pub fn open(root: &Path) -> Self {
        let mut folder = Folder::default();
        let walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| !is_hidden(entry.file_name())) {
            let (path, file) = match entry {
                Ok(entry) if !entry.file_type().is_file() => continue,
                Ok(entry) => (entry.path().to_owned(), on_disk(&entry)),
                Err(error) => {
                    let path = error.path().unwrap_or(root).to_owned();
                    let cause = error.into_io_error().map(Error::from);
                    (path, Err(cause.unwrap_or_else(|| anyhow!("it is a link to its own folder"))))
                }
            };
            let path = path.strip_prefix(root).unwrap_or(&path);
            match file {
                Ok(file) => folder.add(path, file),
                // Emacs locks a file with a hidden link that leads nowhere.
                Err(_) if path.iter().any(is_hidden) => {}
                Err(error) => folder.unread.push(format!("cannot read {path:?}: {error}")),
            }
        }
        folder
    }

    fn add(&mut self, path: &Path, file: File) {
        if self.files.insert(composed(path), file).is_some() {
            self.unread.push(format!("{path:?} is there twice, in two spellings of its name"));
        }
    }

    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Arc<Vec<u8>>>) {
        self.files.insert(composed(path.as_ref()), File::InMemory(bytes.into()));
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Path) -> bool) {
        self.files.retain(|path, _| is_kept(path));
    }

    /// Gives the files below `from` paths below `to`. Nothing moves on disk.
    pub fn rename(&mut self, from: &Path, to: &Path) {
        for (path, file) in std::mem::take(&mut self.files) {
            let renamed = path.strip_prefix(from).map(|inside| to.join(inside));
            self.files.insert(renamed.unwrap_or(path), file);
        }
    }

    /// With the files of `base` that it does not have itself.
    pub fn over(mut self, mut base: Folder) -> Self {
        base.files.append(&mut self.files);
        Folder { files: base.files, unread: self.unread }
    }

    fn file(&self, path: impl AsRef<Path>) -> Option<&File> {
        self.files.get(&composed(path.as_ref()))
    }

    pub fn has(&self, path: impl AsRef<Path>) -> bool {
        self.file(path).is_some()
    }

    /// Every file's path from the top of the folder, in order.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    /// A missing file has 0 bytes.
    pub fn size(&self, path: impl AsRef<Path>) -> u64 {
        match self.file(path) {
            Some(File::BuiltIn(bytes)) => bytes.len() as u64,
            Some(File::InMemory(bytes)) => bytes.len() as u64,
            Some(File::OnDisk(_, metadata)) => metadata.len(),
            None => 0,
        }
    }

    /// `None` unless the file is on disk.
    pub fn modified(&self, path: impl AsRef<Path>) -> Option<SystemTime> {
        let File::OnDisk(_, metadata) = self.file(path)? else { return None };
        metadata.modified().ok()
    }

    /// The whole path of a file that is on disk, as the disk spells it.
    pub fn path_on_disk(&self, path: impl AsRef<Path>) -> Option<&Path> {
        let File::OnDisk(path, _) = self.file(path)? else { return None };
        Some(path)
    }

    pub fn bytes(&self, path: impl AsRef<Path>) -> Result<Cow<'_, [u8]>> {
        let path = path.as_ref();
        match self.file(path).with_context(|| format!("{} is missing", path.display()))? {
            File::BuiltIn(bytes) => Ok(Cow::Borrowed(bytes)),
            File::InMemory(bytes) => Ok(Cow::Borrowed(bytes)),
            File::OnDisk(whole_path, _) => {
                let bytes = read_file(whole_path);
                Ok(Cow::Owned(bytes.with_context(|| format!("cannot read {path:?}"))?))
            }
        }
    }

    pub fn text(&self, path: impl AsRef<Path>, saved_as: Option<Encoding>) -> Result<String> {
        let path = path.as_ref();
        let bytes = self.bytes(path)?;
        let text = decode(&bytes, saved_as).with_context(|| path.display().to_string())?;
        Ok(text.into_owned())
    }

    /// The path of each `NAME.in` below `folder`.
    pub fn inputs_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a Path> {
        let is_input = |path: &&Path| path.extension().is_some_and(|extension| extension == "in");
        self.paths().filter(move |path| path.starts_with(folder)).filter(is_input)
    }

    /// The case that a `NAME.in` makes with its `NAME.out`.
    pub fn case(&self, input: &Path, saved_as: Option<Encoding>) -> Result<Case> {
        let read = |path: &Path| self.text(path, saved_as).map(with_plain_line_ends);
        let name = input.file_stem().unwrap_or_default().to_string_lossy();
        let expected = tidy(&read(&input.with_extension("out"))?);
        Ok(Case::new(name, read(input)?, Some(expected)))
    }
}

fn on_disk(entry: &DirEntry) -> Result<File> {
    let metadata = entry.metadata()?;
    ensure!(metadata.len() <= SIZE_LIMIT as u64, "over the limit of {} MiB", SIZE_LIMIT >> 20);
    Ok(File::OnDisk(entry.path().to_owned(), metadata))
}

fn composed(path: &Path) -> PathBuf {
    match path.to_str() {
        Some(text) if !text.is_ascii() => String::from_iter(text.nfc()).into(),
        _ => path.to_owned(),
    }
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
