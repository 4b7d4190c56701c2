//! The solutions that no wrapper can call.

use anyhow::{bail, ensure, Result};
use studylog_base::function::Function;
use studylog_base::{Language, Site};

use crate::source::Source;

/// The classes that go with an ordinary function.
const USUAL_CLASSES: [&str; 4] = ["Solution", "ListNode", "TreeNode", "Node"];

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
    let code = source.code();
    let words = Vec::from_iter(words_of(&code));
    let has_wanted_function = function.signature.is_some() && words.contains(&function.name());
    let is_in_solution = words.windows(2).any(|pair| pair == ["class", "Solution"]);
    let has_classes = !matches!(source.language, Language::C(_) | Language::JavaScript);
    if is_in_solution || (has_wanted_function && !has_classes && !has_template(source)) {
        return None;
    }
    let mut classes = words.windows(2).filter_map(|pair| match pair {
        ["class", name] | [name, "prototype"] => Some(*name),
        // In C it is like `LRUCache* lRUCacheCreate(int capacity)`.
        [name, create] if create.eq_ignore_ascii_case(&format!("{name}Create")) => Some(*name),
        _ => None,
    });
    // A class of the learner's own, such as a list's node, comes before the one that is asked for.
    classes.rfind(|name| !USUAL_CLASSES.contains(name)).map(str::to_owned)
}

/// LeetCode ends the file of each class to design with a comment on how that is called.
fn has_template(source: &Source) -> bool {
    source.text().contains("will be instantiated and called")
}

fn words_of(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|it| !it.is_empty())
}
