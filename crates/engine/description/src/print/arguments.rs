//! From values to a function's arguments: one JSON value on each line.

use std::mem::take;
use std::ops::Range;

use studylog_base::function::{json, Item, Type};

use super::{write_cell, Printer};
use crate::expression::Slot;
use crate::syntax::{Block, Call, Spelling, Statement, Syntax};
use crate::tree;
use crate::value::{Columns, Value};

pub fn print(syntax: &Syntax, call: &Call, values: Vec<Value>) -> String {
    let mut printer = Printer { syntax, values, text: String::new() };
    for (parameter, &slot) in call.signature.parameters.iter().zip(&call.slots) {
        let of_type = parameter.of_type;
        if let Some(block) = syntax.blocks().find(|block| block.index == slot) {
            printer.array_of_rows(block, of_type);
        } else if of_type.item == Item::TreeNode {
            printer.tree(slot);
        } else {
            let spelling = &syntax.fields[slot].cell.spelling;
            let mut writer = Writer { text: &mut printer.text, spelling, item: of_type.item };
            writer.value(&printer.values[slot], of_type.depth());
        }
        printer.text.push('\n');
    }
    printer.text
}

impl Printer<'_> {
    fn tree(&mut self, slot: Slot) {
        let [values, ranks] = [slot, slot + 1].map(|it| Vec::from_iter(self.values[it].cells()));
        self.text += &json::Value::from(tree::by_levels(&values, &ranks)).to_string();
    }

    fn array_of_rows(&mut self, block: &Block, of_type: Type) {
        let columns = Columns::take_from(&mut self.values, &block.slots);
        self.text.push('[');
        for row in 0..columns.rows() {
            columns.load_row(row, &mut self.values);
            let slots = self.slots_of_row(block);
            if of_type == (Type { item: Item::String, dimensions: 1 }) {
                self.row_as_string(&slots);
            } else if of_type.depth() == 1 {
                self.items(&slots, of_type.item);
            } else {
                self.text.push('[');
                self.items(&slots, of_type.item);
                end_array(&mut self.text);
            }
            if !self.text.ends_with(',') {
                self.text.push(',');
            }
        }
        end_array(&mut self.text);
    }

    fn slots_of_row(&self, block: &Block) -> Range<Slot> {
        let mut row = block.row();
        if let Some(Statement::OneOf { choice, alternatives }) = row {
            let chosen = self.values[*choice].number().unwrap_or_default();
            row = alternatives[chosen as usize].first();
        }
        row.and_then(Statement::line).cloned().unwrap_or_default()
    }

    /// The row as it would stand in a text input, between quotes.
    fn row_as_string(&mut self, slots: &Range<Slot>) {
        let before = take(&mut self.text);
        self.line(slots);
        let line = std::mem::replace(&mut self.text, before);
        write_string(&mut self.text, line.trim_end_matches('\n'));
    }

    /// All the items of a row's fields, each with a comma after it.
    fn items(&mut self, slots: &Range<Slot>, item: Item) {
        for slot in slots.clone() {
            let field = &self.syntax.fields[slot];
            let value = &self.values[slot];
            let mut writer = Writer { text: &mut self.text, spelling: &field.cell.spelling, item };
            if field.is_one(item) {
                writer.value(value, 0);
                writer.text.push(',');
            } else {
                writer.items(value, 0);
            }
        }
    }
}

/// Writes the values of one field.
struct Writer<'a> {
    text: &'a mut String,
    spelling: &'a Spelling,
    item: Item,
}

impl Writer<'_> {
    fn value(&mut self, value: &Value, depth: usize) {
        if depth > 0 {
            self.text.push('[');
            self.items(value, depth - 1);
            return end_array(self.text);
        }
        match value {
            Value::Number(cell) => self.cell(*cell),
            letters => {
                let letters = letters.cells().filter_map(|letter| char::from_u32(letter as u32));
                write_string(self.text, &String::from_iter(letters));
            }
        }
    }

    /// Each gets a comma after it.
    fn items(&mut self, list: &Value, depth: usize) {
        match list {
            Value::Table(items) => {
                for item in items {
                    self.value(item, depth);
                    self.text.push(',');
                }
            }
            cells => {
                for cell in cells.cells() {
                    self.cell(cell);
                    self.text.push(',');
                }
            }
        }
    }

    fn cell(&mut self, cell: i64) {
        match self.item {
            Item::Bool => self.text.push_str(if cell == 0 { "false" } else { "true" }),
            Item::Char | Item::String => {
                let mut word = String::new();
                write_cell(&mut word, self.spelling, cell);
                write_string(self.text, &word);
            }
            _ => write_cell(self.text, self.spelling, cell),
        }
        // Python would take a plain 3 for an integer.
        if self.item == Item::Double && *self.spelling == Spelling::Integer {
            self.text.push_str(".0");
        }
    }
}

fn write_string(text: &mut String, string: &str) {
    text.push_str(&json::Value::from(string).to_string());
}

/// The bracket takes the place of the last item's comma.
fn end_array(text: &mut String) {
    if text.ends_with(',') {
        text.pop();
    }
    text.push(']');
}
