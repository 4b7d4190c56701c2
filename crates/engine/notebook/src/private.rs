//! Keeps this machine out of what is committed and published.
//!
//! A traceback names where Python is installed, which is often in the learner's home. A compiler
//! can print any variable of the environment.

use std::cmp::Reverse;
use std::env;
use std::path::{is_separator, Path};

/// A shorter value, such as `true` or `xterm`, is no secret and could be in any text by chance.
const SHORTEST_VALUE: usize = 12;

/// For what a compiler or a runtime says.
pub fn without_paths_or_variables(message: &str) -> String {
    without_variables(&without_paths(message), "")
}

/// Puts `$NAME` in the place of each variable's value, unless `input` has that value too.
pub fn without_variables(text: &str, input: &str) -> String {
    let mut variables = Vec::new();
    for (name, value) in env::vars_os() {
        let value = value.to_string_lossy().into_owned();
        let is_long = value.len() >= SHORTEST_VALUE && value.contains(char::is_alphabetic);
        let is_path = Path::new(&value).is_absolute() && Path::new(&value).parent().is_some();
        if (is_long || is_path) && text.contains(&value) && !input.contains(&value) {
            variables.push((format!("${}", name.to_string_lossy()), value));
        }
    }
    // One value may be a part of another, as HOME is of PATH.
    variables.sort_by_key(|(name, value)| (Reverse(value.len()), name.clone()));
    variables.iter().fold(text.to_owned(), |text, (name, value)| text.replace(value, name))
}

/// Puts `…` in the place of each folder of this machine, as in `…/fractions.py`.
pub fn without_paths(message: &str) -> String {
    let mut public = String::new();
    let mut rest = message;
    while let Some(character) = rest.chars().next() {
        let is_inside_word = public.ends_with(|c: char| c.is_alphanumeric() || "._…".contains(c));
        let length = if is_inside_word { 0 } else { length_of_folder(rest) };
        if length > 0 {
            public.push('…');
            rest = &rest[length..];
        } else {
            public.push(character);
            rest = &rest[character.len_utf8()..];
        }
    }
    public
}

/// The length of the deepest folder whose whole path `text` starts with, or 0. The disk is asked,
/// because a folder's name may have spaces or quotes in it.
fn length_of_folder(text: &str) -> usize {
    let start = &text[..text.floor_char_boundary("C:/".len())];
    if !Path::new(start).is_absolute() {
        return 0;
    }
    let line = text.lines().next().unwrap_or_default();
    let may_end_a_name = |c: char| !c.is_alphanumeric() && !"-_".contains(c);
    let ends = line.match_indices(may_end_a_name).map(|(end, _)| end).chain([line.len()]);
    let mut length = 0;
    for end in ends {
        let candidate = &line[..end];
        let has_name = candidate.ends_with(|c| !is_separator(c) && c != '.' && c != ':');
        if has_name && Path::new(candidate).is_dir() {
            length = end;
        } else if has_name && line[end..].starts_with(is_separator) {
            break;
        }
    }
    length
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use studylog_system::{Os, OS};
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_folder_of_this_machine_is_hidden_and_any_other_slash_stays() {
        let dir = TempDir::with_prefix("김 학생's (pc) ").unwrap();
        std::fs::create_dir_all(dir.path().join(".pyenv/3.12")).unwrap();
        let home = dir.path().display();
        for (message, public) in [
            (format!("File \"{home}/.pyenv/3.12/a.py\", line 3"), "File \"…/a.py\", line 3"),
            (format!("from {home}/a.h:7,\nat ({home}/b.js)"), "from …/a.h:7,\nat (…/b.js)"),
            (format!("PATH={home}/.pyenv:{home}."), "PATH=…:…."),
        ] {
            assert_eq!(without_paths(&message), public);
        }
        // A Windows path starts with its drive, so the slashes before it are no part of it.
        let address = if OS == Os::Windows { "file://…/b.js" } else { "file:…/b.js" };
        assert_eq!(without_paths(&format!("file://{home}/b.js")), address);
        let code = "x = a / b; // 1/tmp /nowhere/a.py /* c */ /. ./tmp/a";
        assert_eq!(without_paths(code), code);
    }

    #[test]
    fn a_variables_value_is_hidden_unless_the_input_gave_it() {
        let value = env::var("CARGO_PKG_DESCRIPTION").unwrap();
        assert_eq!(without_variables(&format!("1 {value}"), ""), "1 $CARGO_PKG_DESCRIPTION");
        assert_eq!(without_variables(&value, &value), value);
    }
}
