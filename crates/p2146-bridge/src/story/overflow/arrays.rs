//! What the three arrays hold at one moment, and how that is drawn.

use std::ops::RangeInclusive;

use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{Look, Panel};

use crate::attempts::silent_overflow::{LABELS, PAINTED};

/// The part of the map that is magnified.
const ROWS: RangeInclusive<usize> = 51..=53;
const COLS: RangeInclusive<usize> = 4..=8;

pub struct Arrays<'a> {
    land: &'a Grid<bool>,
    table_title: &'static str,
    /// How many islands are in the table, or past its end.
    pub islands: usize,
    pub scan: Cell,
    /// The island that labelled each cell, counted from 1.
    pub island_at: Grid<Option<usize>>,
    pub painted: Grid<u8>,
    is_stray: Grid<bool>,
    /// The cell of `painted` that took the last stray byte.
    pub last_stray: Option<Cell>,
}

impl<'a> Arrays<'a> {
    pub fn new(land: &'a Grid<bool>, table_title: &'static str) -> Self {
        Arrays {
            land,
            table_title,
            islands: 0,
            scan: (0, 0),
            island_at: land.same_size(None),
            painted: land.same_size(0),
            is_stray: land.same_size(false),
            last_stray: None,
        }
    }

    pub fn paint(&mut self, cell: Cell) {
        self.island_at[cell] = Some(self.islands + 1);
        self.painted[cell] = 1;
        self.is_stray[cell] = false;
    }

    pub fn write(&mut self, start: usize, bytes: [u8; 4]) {
        if !(PAINTED..LABELS).contains(&start) {
            return;
        }
        for (address, byte) in (start..).zip(bytes) {
            // A row of `painted` is 100 bytes, however small the map is.
            let cell = ((address - PAINTED) / 100, (address - PAINTED) % 100);
            self.last_stray = Some(cell);
            if cell.0 < self.land.rows() && cell.1 < self.land.cols() {
                self.painted[cell] = byte;
                self.is_stray[cell] = true;
            }
        }
    }

    /// The magnified islands are lettered in the order in which they were found.
    pub fn letter(&self, cell: Cell) -> Option<char> {
        let island = self.island_at[cell]?;
        let shown = ROWS.flat_map(|row| COLS.map(move |col| (row, col)));
        let mut islands: Vec<usize> = shown.filter_map(|cell| self.island_at[cell]).collect();
        islands.dedup();
        let index = islands.iter().position(|&other| other == island)?;
        Some(char::from(b'A' + index as u8))
    }

    /// `marks` gives some cells of `labels` another look.
    pub fn panels(&self, marks: &[(Cell, Look)]) -> Vec<Panel> {
        let rows = self.land.rows();
        let overwritten = self.last_stray.map_or(0, |(row, _)| row + 1);
        vec![
            bar(self.table_title, (2, 50), Look::Seen, self.islands),
            bar("rows that the scan has reached", (1, rows), Look::Seen, self.scan.0 + 1),
            bar("rows of painted with stray bytes", (1, rows), Look::Wrong, overwritten),
            magnified("labels, magnified", |cell| self.label_cell(cell, marks)),
            magnified("painted, magnified", |cell| self.painted_cell(cell)),
        ]
    }

    fn label_cell(&self, cell: Cell, marks: &[(Cell, Look)]) -> String {
        let mark = marks.iter().find(|&&(marked, _)| marked == cell).map(|&(_, look)| look);
        match self.letter(cell) {
            Some(letter) => mark.unwrap_or(Look::Seen).with(letter),
            None if self.land[cell] => Look::Solid.blank(),
            None => mark.unwrap_or(Look::Empty).blank(),
        }
    }

    fn painted_cell(&self, cell: Cell) -> String {
        match self.painted[cell] {
            byte if self.is_stray[cell] => Look::Wrong.with(byte),
            0 => Look::Empty.with(0),
            byte => Look::Seen.with(byte),
        }
    }
}

fn bar(title: &str, (rows, cols): (usize, usize), look: Look, filled: usize) -> Panel {
    let cell = |(row, col)| if row * cols + col < filled { look } else { Look::Empty }.blank();
    Panel::new(title, 100, &Grid::from_fn(rows, cols, cell))
}

/// The magnified cells, with their row and column numbers.
fn magnified(title: &str, draw: impl Fn(Cell) -> String) -> Panel {
    let mut cells = vec![Look::Bare.blank()];
    cells.extend(COLS.map(|col| Look::Bare.with(col)));
    for row in ROWS {
        cells.push(Look::Bare.with(row));
        cells.extend(COLS.map(|col| draw((row, col))));
    }
    Panel::new(title, 49, &Grid::from_values(ROWS.count() + 1, COLS.count() + 1, cells))
}
