//! Text for a terminal, some of it in colour.
//!
//! Most of a report is text that a program printed. All that is added here is escaped, so the only
//! control codes that reach the terminal are ours.

use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use studylog_base::Verdict;
use studylog_notebook::escape::terminal;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const UNSURE: Style = AnsiColor::Yellow.on_default().bold();
pub const TITLE: Style = Style::new().bold();

/// On a terminal, unless `NO_COLOR` or the like says otherwise. Making the stream also turns on the
/// control codes of a Windows console.
static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
    AutoStream::auto(std::io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
});

pub fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Unchecked => UNSURE,
        _ => BAD,
    }
}

#[derive(Default)]
pub struct Styled(String);

impl Styled {
    pub fn add(&mut self, text: &str) {
        self.0 += &terminal(text);
    }

    pub fn add_in(&mut self, style: Style, text: &str) {
        let style = if *HAS_COLOUR && !text.is_empty() { style } else { Style::new() };
        self.0 += &format!("{style}{}{style:#}", terminal(text));
    }

    /// Leaves a blank line after what is there.
    pub fn new_paragraph(&mut self) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
    }

    pub fn add_paragraph(&mut self, text: &str) {
        if !text.is_empty() {
            self.new_paragraph();
            self.add(&format!("{}\n", text.trim_end_matches('\n')));
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}
