//! The one thing that a problem crate exports.
//!
//! Its data and its sources are built into the program, so that an installed `studylog` works
//! outside the checkout.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use include_dir::Dir;
use studylog_base::Folder;
use studylog_kit::Input;

use crate::code::{AnyCode, Code};

/// What a problem crate hands to the catalog. Make one with [`entry!`](crate::entry!).
pub struct Entry {
    package: &'static str,
    /// Where the crate was when it was built.
    folder: &'static str,
    data: Option<&'static Dir<'static>>,
    sources: Option<&'static Dir<'static>>,
    code: Box<dyn AnyCode>,
}

/// The [`Entry`] of the calling crate, with its `data` and `src` folders built in.
#[macro_export]
macro_rules! entry {
    () => {{
        use $crate::include_dir::{self, include_dir, Dir};
        static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");
        static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
        $crate::Entry::embedded(env!("CARGO_PKG_NAME"), env!("CARGO_MANIFEST_DIR"), &DATA, &SOURCES)
    }};
}

impl Entry {
    #[doc(hidden)]
    pub fn embedded(
        package: &'static str,
        folder: &'static str,
        data: &'static Dir,
        sources: &'static Dir,
    ) -> Self {
        Entry { package, folder, data: Some(data), sources: Some(sources), ..Entry::without_code() }
    }

    /// Stands in for a problem that has no crate, or one that this program was built without.
    #[doc(hidden)]
    pub fn without_code() -> Self {
        Entry {
            package: "",
            folder: "",
            data: None,
            sources: None,
            code: Box::new(Code::<String>::new()),
        }
    }

    /// The crate's name, such as `p1525-puzzle`.
    #[doc(hidden)]
    pub fn package(&self) -> &'static str {
        self.package
    }

    /// The number in a problem crate's name, or `None` for any other name.
    #[doc(hidden)]
    pub fn number_in(package: &str) -> Option<u32> {
        let (number, _slug) = package.strip_prefix('p')?.split_once('-')?;
        number.parse().ok()
    }

    #[doc(hidden)]
    pub fn number(&self) -> Option<u32> {
        Entry::number_in(self.package)
    }

    /// Where the `data` folder was when the crate was built.
    #[doc(hidden)]
    pub fn data_path(&self) -> PathBuf {
        Path::new(self.folder).join("data")
    }

    /// The data that was built in, with the files that have been added to its folder since.
    ///
    /// A new file causes no rebuild, or every `record` would cost one.
    #[doc(hidden)]
    pub fn data(&self) -> Folder {
        let data = built_in(self.data);
        match self.data {
            Some(_) => data.over(Folder::open(&self.data_path())),
            None => data,
        }
    }

    /// The `src` folder that the code was built from.
    #[doc(hidden)]
    pub fn sources(&self) -> Folder {
        built_in(self.sources)
    }

    #[doc(hidden)]
    pub fn code(&self) -> &dyn AnyCode {
        &*self.code
    }

    /// Adds the problem's solutions, attempts and cases.
    pub fn with<I: Input + Display + 'static>(self, code: Code<I>) -> Self {
        Entry { code: Box::new(code), ..self }
    }
}

fn built_in(root: Option<&'static Dir<'static>>) -> Folder {
    let mut files = Vec::new();
    let mut todo = Vec::from_iter(root);
    while let Some(dir) = todo.pop() {
        files.extend(dir.files());
        todo.extend(dir.dirs());
    }
    Folder::built_in(files.into_iter().map(|file| (file.path(), file.contents())))
}
