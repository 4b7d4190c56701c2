//! One grid of a picture. A cell is a look followed by its text, such as `#` or `o12`.

use std::fmt::Display;

use serde::Serialize;
use studylog_kit::{Cell, Grid};

/// How a cell or an arrow is drawn. Each look has its own shape or pattern, as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "char")]
#[repr(u8)]
pub enum Look {
    /// Only the text.
    Bare = b'_',
    Empty = b'.',
    Solid = b'#',
    Seen = b'o',
    /// Changed in this step.
    Fresh = b'*',
    Route = b'=',
    Wrong = b'!',
}

impl From<Look> for char {
    fn from(look: Look) -> char {
        char::from(look as u8)
    }
}

impl Look {
    /// A cell with this look and no text.
    pub fn blank(self) -> String {
        self.with("")
    }

    /// A cell with this look and a short text without spaces.
    pub fn with(self, text: impl Display) -> String {
        format!("{}{text}", char::from(self))
    }
}

/// A titled grid of cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Panel {
    title: String,
    /// Cells are separated by spaces, unless none has a text.
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    arrows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    motion: Option<&'static str>,
    /// The share of a lane's width that the panel takes, in percent.
    width: u8,
}

impl Panel {
    pub fn new(title: impl Display, width: u8, cells: &Grid<String>) -> Self {
        let has_text = cells.cell_values().iter().any(|cell| cell.len() > 1);
        let join = |row: &[String]| if has_text { row.join(" ") + " " } else { row.concat() };
        let rows = cells.cell_values().chunks(cells.cols()).map(join).collect();
        Panel { title: title.to_string(), rows, arrows: Vec::new(), motion: None, width }
    }

    /// A panel as wide as its lane, from rows of one length.
    #[doc(hidden)]
    pub fn of_rows<const ROWS: usize>(title: impl Display, rows: [Vec<String>; ROWS]) -> Self {
        Panel::new(title, 100, &Grid::from_values(ROWS, rows[0].len(), rows.concat()))
    }

    pub fn arrow(mut self, look: Look, from: Cell, to: Cell) -> Self {
        self.arrows.push(look.with(format!(" {} {} {} {}", from.0, from.1, to.0, to.1)));
        self
    }

    /// Each cell slides in from where its text was in the step before.
    pub fn sliding(self) -> Self {
        Panel { motion: Some("slide"), ..self }
    }
}
