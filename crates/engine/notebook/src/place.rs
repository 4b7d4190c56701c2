//! Where a problem's files are. Paths start at the top of the log, and links below `book/src`.

/// What the learner writes.
pub const PAGES: &str = "book/src";
/// What we write. Their pages include it.
pub const GENERATED: &str = "book/generated";
/// Copies of the witnesses that are too long for a page. mdBook publishes only what is among the pages.
pub const WHOLE_FILES: &str = "book/src/witnesses";
pub const SUMMARY: &str = "book/src/SUMMARY.md";
pub const WORKFLOW: &str = ".github/workflows/pages.yml";

#[derive(Clone)]
pub struct Place {
    /// The name of its chapter: `1697`, `cf-4a`, or `1525-puzzle` for a crate.
    pub stem: String,
    /// The folder of its data.
    pub folder: String,
    /// The name of its crate, if it has one.
    pub package: Option<String>,
}

impl Place {
    pub fn of_crate(package: &str) -> Place {
        Place {
            stem: package.trim_start_matches('p').to_owned(),
            folder: format!("crates/{package}/data"),
            package: Some(package.to_owned()),
        }
    }

    pub fn chapter_link(&self) -> String {
        format!("problems/{}.md", self.stem)
    }

    pub fn record_link(&self, name: &str) -> String {
        // mdBook would build `readme.md` and `index.md` to one page. No name has an underscore.
        let mark = if name == "readme" { "_" } else { "" };
        format!("problems/{}/{name}{mark}.md", self.stem)
    }

    pub fn record_folder(&self, name: &str) -> String {
        format!("{}/recorded/{name}", self.folder)
    }

    /// One of the files that we make for the problem.
    pub(crate) fn generated(&self, file: &str) -> String {
        format!("{GENERATED}/problems/{}/{file}", self.stem)
    }

    pub(crate) fn generated_record(&self, name: &str) -> String {
        self.generated(&format!("recorded/{name}.md"))
    }
}

/// The file that a link leads to.
pub fn page_at(link: &str) -> String {
    format!("{PAGES}/{link}")
}
