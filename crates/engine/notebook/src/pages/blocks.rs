//! Programs, inputs and diffs as blocks of a page. They are HTML, so no text can end one early.

use std::path::Path;

use studylog_base::text::{decode, visible, with_plain_line_ends};

use crate::escape::html;
use crate::record::Record;

/// In bytes. A page shows the start of anything longer, and the log has the rest.
pub const LONGEST_DATA: usize = 32 << 10;
const LONGEST_SOURCE: usize = 256 << 10;
/// The judge keeps at least this many bytes of an output.
const SHORTEST_CUT_OUTPUT: usize = 4000;

/// An input, an output or a message, under its title. A long one scrolls.
pub fn data(title: &str, text: &str) -> String {
    if text.trim().is_empty() {
        return format!("<p>{title}: nothing.</p>\n\n");
    }
    let (shown, remark) = start_of(text, LONGEST_DATA);
    let shown = html(with_plain_line_ends(shown.to_owned()).trim_end());
    format!("<p>{title}:</p>\n\n<pre class=\"data\"><code class=\"language-text\">{shown}</code></pre>\n\n{remark}")
}

/// What a program printed. Only the start of that is kept, so its whole size is not known.
pub fn output(title: &str, text: &str) -> String {
    let block = data(title, &text[..text.floor_char_boundary(LONGEST_DATA)]);
    if text.len() < SHORTEST_CUT_OUTPUT {
        return block;
    }
    block + "<p>Of an output this long, the end may be left out.</p>\n\n"
}

/// The numbers are drawn by the style sheet, so that they are not copied with the code.
pub fn source(record: &Record) -> String {
    let text = text_of(record, &record.source);
    let (shown, remark) = start_of(&text, LONGEST_SOURCE);
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(shown.lines()) {
        let is_marked = record.info.findings.iter().any(|finding| finding.line == number);
        let mark = if is_marked { " finding" } else { "" };
        lines.push(format!(
            "<span class=\"line{mark}\" data-number=\"{number}\"></span>{}",
            html(line)
        ));
    }
    let language = html(&extension(record));
    let lines = lines.join("\n");
    format!("<pre class=\"source\"><code class=\"language-{language}\">{lines}</code></pre>\n\n{remark}")
}

pub fn diff(hunks: &str) -> String {
    let (shown, remark) = start_of(hunks, LONGEST_SOURCE);
    format!(
        "<pre><code class=\"language-diff\">{}</code></pre>\n\n{remark}",
        html(shown.trim_end())
    )
}

/// `summary` is HTML.
pub fn fold(summary: &str, contents: &str) -> String {
    format!("<details>\n<summary>{summary}</summary>\n\n{contents}</details>\n\n")
}

pub fn extension(record: &Record) -> String {
    let of_file =
        || Path::new(&record.info.source).extension().unwrap_or_default().to_string_lossy().into();
    record.language().map_or_else(|_| of_file(), |language| language.extension().to_owned())
}

/// The text of one of a record's files.
pub fn text_of(record: &Record, bytes: &[u8]) -> String {
    let text = decode(bytes, record.info.encoding).unwrap_or_else(|_| visible(bytes));
    with_plain_line_ends(text.into_owned())
}

/// With a paragraph that says so, if it is not the whole.
fn start_of(text: &str, longest: usize) -> (&str, String) {
    if text.len() <= longest {
        return (text, String::new());
    }
    let remark = format!(
        "<p>That is the first {} KB of {}.</p>\n\n",
        longest >> 10,
        text.len().div_ceil(1024)
    );
    (&text[..text.floor_char_boundary(longest)], remark)
}
