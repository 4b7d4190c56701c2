//! The solutions that no wrapper can call.

use anyhow::{bail, ensure, Result};
use studylog_base::function::Function;
use studylog_base::text::words_in_code;
use studylog_base::{Language, Site};

use crate::source::Source;

/// These are refused before anything is built, since any verdict on them would be false.
pub fn ensure_callable(source: &Source, function: &Function, site: Site) -> Result<()> {
    ensure!(
        source.language != Language::Rust,
        "a function can be judged in Python, Java, C++, JavaScript or C, but not in Rust"
    );
    if site != Site::LeetCode && !function.is_leetcode_style() {
        return Ok(());
    }
    if let Some(class) = design_class(source, function) {
        bail!(
            "`{class}` is a class to design, whose methods the site calls one after another. \
             studylog judges only a single function"
        );
    }
    ensure!(
        function.signature.is_some(),
        "a LeetCode problem needs a description, given as --input, that starts with a line like \
         `twoSum(nums: int[], target: int) -> int[]`"
    );
    let uses_uthash = matches!(source.language, Language::C(_)) && {
        let code = source.code();
        code.contains("UT_hash_handle") && !code.contains("uthash.h")
    };
    ensure!(!uses_uthash, "{} uses uthash, which LeetCode offers, but studylog lacks", source.name);
    Ok(())
}

fn design_class(source: &Source, function: &Function) -> Option<String> {
    // LeetCode ends the file of each class to design with a comment that names it.
    if let Some((before, _)) = source.text().split_once(" object will be instantiated") {
        return words_in_code(before).last().map(str::to_owned);
    }
    let code = source.code();
    let words = Vec::from_iter(words_in_code(&code));
    let is_ordinary = match source.language {
        Language::C(_) | Language::JavaScript => {
            function.signature.is_some() && words.contains(&function.name())
        }
        _ => words.contains(&"Solution"),
    };
    if is_ordinary {
        return None;
    }
    let mut classes = words.windows(2).filter_map(|pair| match pair {
        ["class", name] | [name, "prototype"] => Some(*name),
        // In C it is like `LRUCache* lRUCacheCreate(int capacity)`.
        [name, create] if create.eq_ignore_ascii_case(&format!("{name}Create")) => Some(*name),
        _ => None,
    });
    // The learner's own helpers are nodes, or come before the class that is asked for.
    classes.rfind(|name| !name.to_lowercase().ends_with("node")).map(str::to_owned)
}
