//! The two ways out: answers and reports to standard output, and all else to standard error.

use std::io::{ErrorKind, IsTerminal, Write};

use anyhow::Result;
use studylog_base::text::visible;
use studylog_notebook::escape;
use studylog_system::signals::INTERRUPTED_STATUS;

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Exit {
    Done = 0,
    /// The program under test.
    Failed = 1,
    Trouble = 2,
    Interrupted = INTERRUPTED_STATUS,
}

/// What a command prints, and how it ends.
pub struct Reply {
    /// Bytes, since a program's source or its output is passed on as it is.
    pub stdout: Vec<u8>,
    pub exit: Exit,
}

impl Reply {
    /// Text for people, in which a learner's own words may stand.
    pub fn shown(text: &str) -> Reply {
        escape::terminal(text).into()
    }

    pub fn failing_if(self, has_failed: bool) -> Reply {
        Reply { exit: if has_failed { Exit::Failed } else { self.exit }, ..self }
    }

    /// For a command that has reported a broken file, and has gone on without it.
    pub fn troubled_if(self, has_trouble: bool) -> Reply {
        Reply { exit: if has_trouble { Exit::Trouble } else { self.exit }, ..self }
    }
}

impl From<Vec<u8>> for Reply {
    fn from(stdout: Vec<u8>) -> Reply {
        Reply { stdout, exit: Exit::Done }
    }
}

impl From<String> for Reply {
    fn from(text: String) -> Reply {
        text.into_bytes().into()
    }
}

pub fn print(mut reply: Reply) -> Result<Exit> {
    let mut stdout = std::io::stdout();
    if stdout.is_terminal() {
        // A Windows console refuses bytes that are not UTF-8.
        reply.stdout = visible(&reply.stdout).into_owned().into_bytes();
    }
    match stdout.write_all(&reply.stdout).and_then(|()| stdout.flush()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(reply.exit),
    }
}

/// Writes to standard error. If that is closed, there is nobody left to tell.
pub fn tell(message: &str) {
    let _ = writeln!(std::io::stderr(), "{}", escape::terminal(message.trim_end()));
}

pub fn tell_notes(notes: impl IntoIterator<Item = String>) {
    notes.into_iter().for_each(|note| tell(&format!("note: {note}")));
}

/// A script that has asked for JSON gets an object for an error too. The arguments are searched as
/// words, since the error may be that they do not parse.
pub fn print_json_error(message: &str) {
    if std::env::args_os().any(|argument| argument == "--json") {
        let message = message.trim_start_matches("error: ").trim_end();
        // If this cannot be printed, standard error and the exit status still tell of the error.
        let _ = print(format!("{:#}\n", serde_json::json!({ "error": message })).into());
    }
}
