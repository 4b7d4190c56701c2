//! A file for each command.

pub mod cases;
pub mod export;
pub mod judge;
pub mod list;
pub mod new;
pub mod record;
pub mod solve;

/// What a command prints, and whether the program under test failed.
pub struct Reply {
    pub text: String,
    pub has_failed: bool,
}

impl From<String> for Reply {
    fn from(text: String) -> Reply {
        Reply { text, has_failed: false }
    }
}
