//! One build of a book, by mdBook's own library.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mdbook_driver::config::{BuildConfig, Config};
use mdbook_driver::MDBook;
use studylog_base::text::with_slashes;
use studylog_runner::cache::Stamps;
use tempfile::TempDir;
use walkdir::WalkDir;

/// It lies in a folder of its own, so the build before it can be shown until it is whole.
pub struct Site {
    /// Each file by its address. Nothing else is ever served.
    files: HashMap<String, PathBuf>,
    folder: TempDir,
}

impl Site {
    pub fn build(book_folder: &Path) -> Result<Site> {
        let folder = TempDir::with_prefix("studylog-book-")?;
        let mut book = MDBook::load(book_folder)?;
        book.config.build.build_dir = folder.path().to_owned();
        // The page for a wrong address finds its style sheets by this.
        book.config.set("output.html.site-url", "/")?;
        book.build()?;

        let top = book.build_dir_for("html");
        let mut files = HashMap::new();
        for entry in WalkDir::new(&top) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let address = with_slashes(entry.path().strip_prefix(&top)?);
                files.insert(format!("/{address}"), entry.into_path());
            }
        }
        Ok(Site { files, folder })
    }

    pub fn file_at(&self, address: &str) -> Option<&Path> {
        let index = if address.ends_with('/') { "index.html" } else { "" };
        self.files.get(&format!("{address}{index}")).map(PathBuf::as_path)
    }

    /// No two builds have the same name, even across two runs of the command.
    pub fn name(&self) -> String {
        self.folder.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// The state of all the files that the book is made from.
pub fn sources(book_folder: &Path) -> Stamps {
    let config = Config::from_disk(book_folder.join("book.toml")).unwrap_or_default();
    let BuildConfig { build_dir, extra_watch_dirs, .. } = config.build;
    let mut tops = vec![book_folder.to_owned(), book_folder.join(config.book.src)];
    tops.extend(extra_watch_dirs.iter().map(|folder| book_folder.join(folder)));
    // A plain `mdbook build` writes there.
    let built = book_folder.join(build_dir);

    let mut files = Vec::new();
    for top in tops {
        let walk = WalkDir::new(top).into_iter().filter_entry(|entry| entry.path() != built);
        let entries = walk.flatten().filter(|entry| !entry.file_type().is_dir());
        files.extend(entries.map(|entry| entry.into_path()));
    }
    Stamps::of(files)
}
