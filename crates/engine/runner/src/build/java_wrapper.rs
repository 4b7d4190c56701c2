//! What a Java function is built with, beside its own source.

use anyhow::Result;

use super::folder::BuildFolder;
use crate::function::defines;
use crate::source::Source;

pub const MAIN_CLASS: &str = "studylog.Wrapper";
/// The class that has the function, on both sites.
pub const SOLUTION: &str = "Solution";

macro_rules! files {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../wrappers/", $name, ".java")))),+]
    };
}

pub const OWN_FILES: [(&str, &str); 5] = files![
    "studylog/Wrapper",
    "studylog/JsonReader",
    "studylog/JsonWriter",
    "studylog/Nodes",
    "studylog/Types"
];
pub const LEETCODE_FILES: [(&str, &str); 3] = files!["ListNode", "TreeNode", "javafx/util/Pair"];

/// What LeetCode imports for a program. It goes on the first line, so that each line keeps its number.
const IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; \
    import javafx.util.*; ";

/// Returns the paths of the files that are compiled with the source.
pub fn write_files(folder: &BuildFolder) -> Result<Vec<String>> {
    let source = folder.source;
    if source.function.is_none() {
        return Ok(Vec::new());
    }
    let mut files = Vec::from(OWN_FILES);
    if source.is_leetcode_style() {
        files.extend(LEETCODE_FILES.iter().filter(|(name, _)| !defines(source, name)));
    }
    files.iter().map(|(name, code)| folder.write(format!("wrapper/{name}.java"), code)).collect()
}

/// Copies the source, with the imports that the site would give it. Returns the copy's path.
pub fn copy_source_as(folder: &mut BuildFolder, stem: &str) -> Result<String> {
    let copy = folder.copy_source_as(stem)?;
    // Nothing may stand before a package, and no file that LeetCode takes has one.
    let has_package = folder.source.code().trim_start().starts_with("package ");
    if folder.source.is_leetcode_style() && !has_package {
        folder.write(&copy, [IMPORTS.as_bytes(), &folder.source.for_compiler()].concat())?;
    }
    Ok(copy)
}

/// These keep the imports out of a compile error, and the copy's name out of a stack trace.
pub fn aliases(source: &Source) -> [(String, String); 2] {
    let in_trace = (format!("({SOLUTION}.java:"), format!("({}:", source.name));
    [(IMPORTS.to_owned(), String::new()), in_trace]
}
