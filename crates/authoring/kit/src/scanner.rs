//! Reads an input that is known to be legal, so anything unexpected in it is a panic.

use std::str::FromStr;

use super::grid::Grid;

pub struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { rest: text }
    }

    /// The next word, on whichever line it is. The space or the newline after it is taken too.
    pub fn word(&mut self) -> &'a str {
        let text = self.rest.trim_ascii_start();
        let length = text.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count();
        self.rest = text.get(length + 1..).unwrap_or_default();
        &text[..length]
    }

    /// The rest of the line, with all its spaces.
    pub fn line(&mut self) -> &'a str {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.rest = rest;
        line
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.trim_ascii_start().is_empty()
    }

    pub fn read<T: FromStr>(&mut self) -> T {
        let word = self.word();
        word.parse().unwrap_or_else(|_| panic!("`{word}` does not fit the solution's type"))
    }

    pub fn list<T: FromStr>(&mut self, length: usize) -> Vec<T> {
        (0..length).map(|_| self.read()).collect()
    }

    /// A grid with spaces between its values.
    pub fn grid<T: FromStr>(&mut self, rows: usize, cols: usize) -> Grid<T> {
        Grid::from_values(rows, cols, self.list(rows * cols))
    }

    /// A grid whose every row is one word.
    pub fn letter_grid(&mut self, rows: usize, cols: usize) -> Grid<u8> {
        let letters = (0..rows).flat_map(|_| self.word().bytes());
        Grid::from_values(rows, cols, letters.collect())
    }
}
