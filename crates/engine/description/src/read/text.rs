//! Reads an input that is lines of words.

use std::mem::take;
use std::ops::Range;

use super::cell::{self, letters};
use super::lines::Lines;
use crate::domain::Domain;
use crate::error::{Slip, Span};
use crate::evaluate::{count, holds};
use crate::expression::Slot;
use crate::syntax::{Block, Count, Field, Shape, Spelling, Statement, Syntax, Text};
use crate::value::{Columns, Value};

/// Rows that may be empty take no input, so the input's length alone does not end a block.
const MOST_EMPTY_ROWS: usize = 1 << 20;

pub fn read(syntax: &Syntax, input: &str) -> Result<Vec<Value>, (usize, Slip)> {
    let values = vec![Value::default(); syntax.fields.len()];
    let rows_left = input.len() + MOST_EMPTY_ROWS;
    let mut reader = Reader { syntax, lines: Lines::new(input), values, rows_left };
    match reader.statements(&syntax.statements).and_then(|()| reader.end()) {
        Ok(()) => Ok(reader.values),
        Err(slip) => Err((reader.lines.number.max(1), slip)),
    }
}

/// Reads the one line of `row` from a string, which is an item of a function's argument.
pub fn read_row(
    syntax: &Syntax,
    row: &Statement,
    string: &str,
    values: &mut Vec<Value>,
) -> Result<(), Slip> {
    let lines = Lines::new(string);
    let mut reader = Reader { syntax, lines, values: take(values), rows_left: string.len() + 1 };
    let read = reader.statements(std::slice::from_ref(row)).and_then(|()| reader.end());
    *values = reader.values;
    read
}

struct Reader<'a> {
    syntax: &'a Syntax,
    lines: Lines<'a>,
    values: Vec<Value>,
    rows_left: usize,
}

impl<'a> Reader<'a> {
    fn end(&mut self) -> Result<(), Slip> {
        let Some(word) = self.lines.word() else { return Ok(()) };
        let last = self.syntax.fields.last().map(|field| field.span).unwrap_or_default();
        last.slip(format!("the input should have ended, but goes on with `{word:.40}`"))
    }

    fn statements(&mut self, statements: &[Statement]) -> Result<(), Slip> {
        for statement in statements {
            match statement {
                Statement::Line(slots) => self.line(slots)?,
                Statement::OneOf { choice, alternatives } => self.one_of(*choice, alternatives)?,
                Statement::Repeat(block) => self.block(block)?,
                Statement::Where(rule) if holds(rule, &self.values)? => {}
                Statement::Where(rule) => {
                    return rule.span.slip("the input up to here breaks a rule")
                }
            }
        }
        Ok(())
    }

    fn one_of(&mut self, choice: Slot, alternatives: &[Vec<Statement>]) -> Result<(), Slip> {
        let start = self.lines.clone();
        let mut broken_rule = None;
        for (index, alternative) in (0..).zip(alternatives) {
            let (line, rules) = alternative.split_at(1);
            self.lines = start.clone();
            if self.statements(line).is_ok() {
                let Err(slip) = self.statements(rules) else {
                    self.values[choice] = Value::Number(index);
                    return Ok(());
                };
                broken_rule = Some((self.lines.clone(), slip));
            }
            let slots = line[0].line().cloned().unwrap_or_default();
            self.values[slots].fill(Value::default());
        }
        if let Some((lines, slip)) = broken_rule {
            self.lines = lines;
            return Err(slip);
        }
        let span = self.syntax.fields[choice].span;
        self.lines = start;
        match self.lines.rest_of_line(false) {
            Some(line) => span.slip(format!("`{line:.40}` is none of the alternatives")),
            None => span.slip("the input ends too soon"),
        }
    }

    fn block(&mut self, block: &Block) -> Result<(), Slip> {
        let times = block.times().map(|times| count(times, &self.values)).transpose()?;
        let first = &self.syntax.fields[block.slots.start];
        let has_spaces = first.text().is_some_and(|text| text.may_have_spaces);
        let mut columns = Columns::empty(&block.slots);
        for row in 0.. {
            let is_done = match &block.count {
                Count::Times(_) => Some(row) == times,
                // Where spaces are part of a text, ` .` is a row and only `.` is the last line.
                Count::UntilLine(_) if has_spaces && self.lines.does_next_start_with_a_space() => {
                    false
                }
                Count::UntilLine(last) => self.lines.take_line(last),
                Count::UntilEnd => row > 0 && self.lines.is_at_the_end(),
            };
            if is_done {
                break;
            }
            self.take_row(block.span)?;
            self.values[block.index] = Value::Number(row as i64 + 1);
            self.statements(&block.body)?;
            columns.push_row(&mut self.values);
        }
        if times.is_none() && columns.rows() == 0 {
            return block.span.slip("nothing comes before the last line");
        }
        columns.put_into(&mut self.values);
        Ok(())
    }

    fn take_row(&mut self, span: Span) -> Result<(), Slip> {
        if self.rows_left == 0 {
            return span.slip("there are too many empty rows");
        }
        self.rows_left -= 1;
        Ok(())
    }

    fn line(&mut self, slots: &Range<Slot>) -> Result<(), Slip> {
        let fields = &self.syntax.fields;
        for slot in slots.clone() {
            self.values[slot] = self.field(slot)?;
        }
        self.end_line(&fields[slots.end - 1])
    }

    fn end_line(&mut self, last: &Field) -> Result<(), Slip> {
        match self.lines.end_line() {
            Some(rest) => last.span.slip(format!("the line should end before `{rest:.40}`")),
            None => Ok(()),
        }
    }

    fn field(&mut self, slot: Slot) -> Result<Value, Slip> {
        let field = &self.syntax.fields[slot];
        // An empty list needs no values, so its range may be empty too.
        let is_empty = |size| count(size, &self.values).is_ok_and(|size| size == 0);
        if field.dimensions().into_iter().any(is_empty) {
            return Ok(Value::List(Vec::new()));
        }
        if let (Shape::List(length), true) = (&field.shape, field.has_positions) {
            return self.cells_by_position(slot, count(length, &self.values)?);
        }
        let domain = Domain::legal(&field.cell.ranges, &self.values)?;
        Ok(match &field.shape {
            Shape::Single => Value::Number(self.cell(field, &domain)?),
            Shape::Text(text) => self.text(field, text, &domain)?,
            Shape::List(length) => self.cells(field, &domain, count(length, &self.values)?)?,
            Shape::Texts(length, text) => {
                let mut texts = Vec::new();
                for _ in 0..count(length, &self.values)? {
                    self.take_row(field.span)?;
                    texts.push(self.text(field, text, &domain)?);
                }
                Value::Table(texts)
            }
            Shape::Grid { rows, columns } => {
                let width = count(columns, &self.values)?;
                let rows = (0..count(rows, &self.values)?).map(|_| self.row(field, &domain, width));
                Value::Table(rows.collect::<Result<_, _>>()?)
            }
        })
    }

    fn word(&mut self, field: &Field) -> Result<&'a str, Slip> {
        match self.lines.word() {
            Some(word) => Ok(word),
            None if self.lines.is_in_a_line() => field.span.slip("the line ends too soon"),
            None => field.span.slip("the input ends too soon"),
        }
    }

    fn cell(&mut self, field: &Field, domain: &Domain) -> Result<i64, Slip> {
        if matches!(&field.cell.spelling, Spelling::Word(words) if words[0].is_empty()) {
            // An empty line, which is passed over like any other blank one.
            return Ok(0);
        }
        cell::read(field, domain, self.word(field)?)
    }

    fn cells(&mut self, field: &Field, domain: &Domain, length: usize) -> Result<Value, Slip> {
        (0..length).map(|_| self.cell(field, domain)).collect::<Result<_, _>>().map(Value::List)
    }

    fn cells_by_position(&mut self, slot: Slot, length: usize) -> Result<Value, Slip> {
        let field = &self.syntax.fields[slot];
        let mut cells = Vec::new();
        for position in 1..=length {
            self.values[slot] = Value::Number(position as i64);
            let domain = Domain::legal(&field.cell.ranges, &self.values)?;
            cells.push(self.cell(field, &domain)?);
        }
        Ok(Value::List(cells))
    }

    fn row(&mut self, field: &Field, domain: &Domain, width: usize) -> Result<Value, Slip> {
        let row = match field.cell.spelling {
            Spelling::Letter if domain.contains(' ' as i64) => {
                letters(field, domain, self.lines.rest_of_line(false).unwrap_or_default())?
            }
            Spelling::Letter => letters(field, domain, self.word(field)?)?,
            _ => self.cells(field, domain, width)?,
        };
        if row.len() != width {
            let message =
                format!("a row is {width} letters with no space between, not {}", row.len());
            return field.span.slip(message);
        }
        self.end_line(field)?;
        Ok(row)
    }

    fn text(&mut self, field: &Field, text: &Text, domain: &Domain) -> Result<Value, Slip> {
        let lengths = Domain::legal(std::slice::from_ref(&text.length), &self.values)?;
        let may_be_empty = lengths.contains(0);
        let found = match (text.may_have_spaces, may_be_empty) {
            (true, _) => self.lines.rest_of_line(may_be_empty).unwrap_or_default(),
            (false, true) => self.lines.word_or_nothing(),
            (false, false) => self.word(field)?,
        };
        cell::text(field, text, domain, &lengths, found)
    }
}
