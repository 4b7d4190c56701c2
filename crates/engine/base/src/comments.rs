//! Tells a source's comments from its code, without decoding it.
//!
//! Many programs are saved in an old code page, with Korean only in their comments. Those bytes
//! cannot change what the program does, so it can be judged without knowing the code page.

use crate::language::Language;

/// A comment or a string: text in which another one cannot begin.
struct Delimited {
    open: &'static str,
    close: &'static str,
    spans_lines: bool,
    is_comment: bool,
}

const fn comment(open: &'static str, close: &'static str) -> Delimited {
    Delimited { open, close, spans_lines: true, is_comment: true }
}

const fn long_string(open: &'static str, close: &'static str) -> Delimited {
    Delimited { open, close, spans_lines: true, is_comment: false }
}

const fn short_string(quote: &'static str) -> Delimited {
    Delimited { open: quote, close: quote, spans_lines: false, is_comment: false }
}

/// Where two open alike, the longer comes first.
fn syntax(language: Language) -> Vec<Delimited> {
    let mut syntax = match language {
        Language::C(_) => vec![],
        Language::Cpp(_) => vec![long_string("R\"(", ")\"")],
        Language::Rust => vec![long_string("\"", "\"")],
        Language::Java => vec![long_string("\"\"\"", "\"\"\"")],
        Language::JavaScript => vec![long_string("`", "`")],
        Language::Python | Language::PyPy => {
            vec![long_string("\"\"\"", "\"\"\""), long_string("'''", "'''")]
        }
    };
    syntax.extend([short_string("\""), short_string("'")]);
    if language.is_python() {
        syntax.push(comment("#", "\n"));
    } else {
        syntax.extend([comment("//", "\n"), comment("/*", "*/")]);
    }
    syntax
}

impl Delimited {
    /// The length of the one that `text` starts with, if it does.
    fn length_in(&self, text: &[u8]) -> Option<usize> {
        if !text.starts_with(self.open.as_bytes()) {
            return None;
        }
        let mut at = self.open.len();
        while let Some(&byte) = text.get(at) {
            if text[at..].starts_with(self.close.as_bytes()) {
                return Some(at + self.close.len());
            }
            if byte == b'\n' && !self.spans_lines {
                // It was no string, then, but a quote as in `1'000` or `&'a str`.
                return None;
            }
            let is_escape = byte == b'\\' && !self.is_comment;
            at += if is_escape { 2 } else { 1 };
        }
        self.is_comment.then_some(text.len())
    }
}

/// `source`, with `change` applied to every byte of its comments.
pub fn map_comments(source: &[u8], language: Language, change: impl Fn(u8) -> u8) -> Vec<u8> {
    let syntax = syntax(language);
    let mut changed = source.to_vec();
    let mut at = 0;
    while at < source.len() {
        let found = syntax.iter().find_map(|kind| Some((kind, kind.length_in(&source[at..])?)));
        let Some((kind, length)) = found else {
            at += 1;
            continue;
        };
        if kind.is_comment {
            changed[at..at + length].iter_mut().for_each(|byte| *byte = change(*byte));
        }
        at += length;
    }
    changed
}

/// What is left of a source without its comments, and without blank lines where those cannot matter.
pub fn bare_code(source: &[u8], language: Language) -> Vec<u8> {
    const GONE: u8 = 0;
    let marked = map_comments(source, language, |byte| if byte == b'\n' { byte } else { GONE });
    let has = |text: &str| marked.windows(text.len()).any(|window| window == text.as_bytes());
    let may_have_long_string =
        syntax(language).iter().any(|kind| kind.spans_lines && !kind.is_comment && has(kind.open));

    let mut code = Vec::new();
    for line in marked.split(|&byte| byte == b'\n') {
        let mut rest = Vec::from_iter(line.iter().copied().filter(|&it| it != GONE && it != b'\r'));
        let may_be_in_string = may_have_long_string && !line.contains(&GONE);
        if !may_be_in_string {
            rest.truncate(rest.trim_ascii_end().len());
        }
        if may_be_in_string || !rest.is_empty() {
            code.extend(rest);
            code.push(b'\n');
        }
    }
    code.truncate(code.trim_ascii_end().len());
    code
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn comments_and_blank_lines_make_no_other_program_unless_they_are_in_a_string() {
        let bare = |source: &str| bare_code(source.as_bytes(), Language::Python);
        assert_eq!(bare("if a:\n  b()"), bare("# Again.\r\nif a: # Why?\r\n\r\n  b() \r\n"));
        assert_ne!(bare("if a:\n  b()"), bare("if a:\nb()"));
        assert_ne!(bare("print('#a')"), bare("print('#b')"));
        assert_ne!(bare("print('''*\n*''')"), bare("print('''* \n*''')"));
    }

    /// Each `x` stands in a comment, and each `y` does not.
    #[test]
    fn only_comments_are_changed() {
        for (language, source) in [
            ("c", "y /* x\n x */ y \"y // \\\" y\" // x \"x\"\ny '\"' // x"),
            ("cpp", "1'000 // x\nR\"(y\n// y)\" /* x"),
            ("rust", "&'a y // x\n\"y\n// y\""),
            ("java", "\"\"\"\n// y\"\"\" // x"),
            ("js", "`y\n/* y */` 'y//y' // x"),
            ("python", "y // y # x\n'''y\n# y''' \"# y\" # x's\ny"),
        ] {
            let changed = map_comments(source.as_bytes(), language.parse().unwrap(), |byte| {
                if b"xy".contains(&byte) {
                    b'_'
                } else {
                    byte
                }
            });
            assert_eq!(String::from_utf8(changed).unwrap(), source.replace('x', "_"));
        }
    }
}
