//! The files and the problems of this checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use studylog_notebook::place::{page_at, Place};
use studylog_notebook::{Log, LoggedProblem};
use studylog_problem::Entry;
use walkdir::WalkDir;

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("tests/ is inside the checkout")
}

/// A file's text with `\n` line ends. Panics if it cannot be read.
pub fn read(path: impl AsRef<Path>) -> String {
    let path = root().join(path);
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    text.replace("\r\n", "\n")
}

/// Every file below a folder whose name ends so.
pub fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(root().join(folder)).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.expect("a readable folder").into_path());
    paths.filter(|path| path.is_file() && path.to_string_lossy().ends_with(ending)).collect()
}

/// Those that have no crate are among these.
pub fn logged_problems() -> Vec<LoggedProblem> {
    let log = Log::around(root(), || studylog_catalog::entries().collect()).unwrap();
    let open =
        |(id, place)| log.problem_at(&id, place, None).unwrap_or_else(|error| panic!("{error:#}"));
    log.contents().problems.into_iter().map(open).collect()
}

/// Each crate of the log and of the shelf, with the page that is its chapter.
pub fn crates_with_pages() -> Vec<(Arc<Entry>, PathBuf)> {
    let page = |place: &Place| root().join(page_at(&place.chapter_link()));
    let mut crates = Vec::new();
    for logged in logged_problems().into_iter().filter(|it| it.place.package.is_some()) {
        crates.push((logged.entry, page(&logged.place)));
    }
    for entry in studylog_shelf::entries().filter_map(studylog_shelf::Entry::problem_crate) {
        let place = Place::of_crate(entry.package());
        crates.push((Arc::new(entry), page(&place)));
    }
    crates
}
