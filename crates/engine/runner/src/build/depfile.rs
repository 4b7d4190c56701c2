//! Reads the list of files that a compiler has used, which it writes as a rule for `make`.

use std::fs;
use std::path::{self, Path, PathBuf};

/// Stands in for a space that is part of a name. No name holds this character.
const SPACE_IN_NAME: &str = "\0";

/// `None` if there is no such list, or if it names a file that is not there and so was misread.
pub fn read(path: &str) -> Option<Vec<PathBuf>> {
    let mut files = parse(&fs::read_to_string(path).ok()?)?;
    // The compiler ran in a folder beside the list's, and may have been given paths from there.
    for file in files.iter_mut().filter(|file| file.starts_with("..")) {
        *file = path::absolute(Path::new(path).with_file_name(&*file)).ok()?;
    }
    files.iter().all(|file| file.is_file()).then_some(files)
}

fn parse(text: &str) -> Option<Vec<PathBuf>> {
    let joined = text.replace("\r\n", "\n").replace("\\\n", " ").replace("\\ ", SPACE_IN_NAME);
    let (_target, names) = joined.lines().next()?.split_once(": ")?;
    let unescaped = |name: &str| {
        PathBuf::from(name.replace(SPACE_IN_NAME, " ").replace("\\#", "#").replace("$$", "$"))
    };
    Some(names.split_ascii_whitespace().map(unescaped).collect())
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn names_may_have_any_character_that_make_escapes() {
        let rule =
            "/my\\ dir/main: /my\\ dir/a.c \\\n /it's/c\\#.h /$$x/공부.h\n\n/my\\ dir/a.c:\n";
        let names = ["/my dir/a.c", "/it's/c#.h", "/$x/공부.h"];
        assert_eq!(parse(rule).unwrap(), names.map(PathBuf::from));
    }
}
