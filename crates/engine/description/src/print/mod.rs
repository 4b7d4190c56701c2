//! From values to the text that a program is given.

mod arguments;

use std::fmt::Write;
use std::ops::Range;

use crate::expression::Slot;
use crate::syntax::{Count, Field, Shape, Spelling, Statement, Syntax};
use crate::value::{Columns, Value};

pub fn print(syntax: &Syntax, values: Vec<Value>) -> String {
    if let Some(call) = &syntax.call {
        return arguments::print(syntax, call, values);
    }
    let mut printer = Printer { syntax, values, text: String::new() };
    printer.statements(&syntax.statements);
    printer.text
}

struct Printer<'a> {
    syntax: &'a Syntax,
    values: Vec<Value>,
    text: String,
}

impl Printer<'_> {
    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Where(_) => {}
                Statement::Line(slots) => self.line(slots),
                Statement::OneOf { choice, alternatives } => {
                    let chosen = self.values[*choice].number().unwrap_or_default();
                    self.statements(&alternatives[chosen as usize]);
                }
                Statement::Repeat(block) => {
                    let columns = Columns::take_from(&mut self.values, &block.slots);
                    for row in 0..columns.rows() {
                        columns.load_row(row, &mut self.values);
                        self.statements(&block.body);
                    }
                    if let Count::UntilLine(last) = &block.count {
                        self.text.extend([last, "\n"]);
                    }
                }
            }
        }
    }

    fn line(&mut self, slots: &Range<Slot>) {
        let start = self.text.len();
        for slot in slots.clone() {
            let field = &self.syntax.fields[slot];
            let value = &self.values[slot];
            let is_empty = value.number().is_none() && value.len() == 0;
            if is_empty && matches!(field.shape, Shape::Grid { .. }) {
                return;
            }
            if self.text.len() > start && !is_empty {
                self.text.push(' ');
            }
            write_field(&mut self.text, field, value);
        }
        self.text.push('\n');
    }
}

fn write_field(text: &mut String, field: &Field, value: &Value) {
    let spelling = &field.cell.spelling;
    if let Value::Number(number) = value {
        return write_cell(text, spelling, *number);
    }
    let is_spaced = *spelling != Spelling::Letter || matches!(field.shape, Shape::List(_));
    let between_lists = if matches!(field.shape, Shape::Grid { .. }) { '\n' } else { ' ' };
    for (index, list) in value.lists().into_iter().enumerate() {
        if index > 0 {
            text.push(between_lists);
        }
        if !is_spaced {
            text.extend(list.iter().filter_map(|&letter| char::from_u32(letter as u32)));
            continue;
        }
        for (index, &cell) in list.iter().enumerate() {
            if index > 0 {
                text.push(' ');
            }
            write_cell(text, spelling, cell);
        }
    }
}

pub fn write_cell(text: &mut String, spelling: &Spelling, cell: i64) {
    match spelling {
        Spelling::Letter => text.extend(char::from_u32(cell as u32)),
        Spelling::Word(words) => text.extend(words.get(cell as usize).map(String::as_str)),
        Spelling::Integer => {
            // Writing to a string cannot fail.
            let _ = write!(text, "{cell}");
        }
        Spelling::Decimal { places } => {
            let sign = if cell < 0 { "-" } else { "" };
            let whole = cell.unsigned_abs() / 10_u64.pow(*places);
            let fraction = cell.unsigned_abs() % 10_u64.pow(*places);
            let _ = write!(text, "{sign}{whole}.{fraction:0width$}", width = *places as usize);
        }
    }
}
