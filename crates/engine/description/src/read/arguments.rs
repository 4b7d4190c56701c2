//! Reads an input that is a function's arguments: one JSON value on each line.

use std::ops::Range;

use studylog_base::function::json::{self, Value as Json};
use studylog_base::function::{Item, Type};

use super::sizes::{self, Solver};
use super::{cell, text};
use crate::domain::Domain;
use crate::error::{Slip, Span};
use crate::evaluate::{count, holds};
use crate::expression::{Expression, Slot};
use crate::syntax::{Block, Call, Field, Shape, Spelling, Statement, Syntax, Text};
use crate::tree;
use crate::value::{Columns, Value};

struct Argument {
    line: usize,
    of_type: Type,
    json: Json,
}

pub fn read(syntax: &Syntax, call: &Call, input: &str) -> Result<Vec<Value>, (usize, Slip)> {
    let arguments = parse(call, input)?;
    let values = vec![Value::default(); syntax.fields.len()];
    let mut reader = Reader { syntax, values, line: 1 };
    match reader.all(call, &arguments) {
        Ok(()) => Ok(reader.values),
        Err(slip) => Err((reader.line, slip)),
    }
}

fn parse(call: &Call, input: &str) -> Result<Vec<Argument>, (usize, Slip)> {
    let parameters = &call.signature.parameters;
    let refuse = |line, message| (line, Slip { span: call.span, message });
    let mut arguments = Vec::new();
    for ((line, text), parameter) in json::lines(input).zip(parameters) {
        let of_type = parameter.of_type;
        let json = json::parse(text).map_err(|why| refuse(line, why))?;
        if !of_type.describes(&json) {
            return Err(refuse(line, format!("`{text:.40}` is not of the type `{of_type}`")));
        }
        arguments.push(Argument { line, of_type, json });
    }
    let (given, wanted) = (json::lines(input).count(), parameters.len());
    if given != wanted {
        let message = format!("each argument has one line, so there must be {wanted}, not {given}");
        return Err(refuse(input.lines().count().max(1), message));
    }
    Ok(arguments)
}

struct Reader<'a> {
    syntax: &'a Syntax,
    values: Vec<Value>,
    /// The line of the argument that was read last.
    line: usize,
}

impl<'a> Reader<'a> {
    fn all(&mut self, call: &Call, arguments: &[Argument]) -> Result<(), Slip> {
        let solver = self.solver(call, arguments);
        let argument_in = |slot| call.position_of(slot).map(|position| &arguments[position]);
        for statement in &self.syntax.statements {
            if let Some(block) = statement.block() {
                argument_in(block.index).map(|it| self.block(block, it)).transpose()?;
            }
            for slot in statement.line().cloned().unwrap_or_default() {
                if let Some(argument) = argument_in(slot) {
                    self.argument(slot, argument)?;
                } else if solver.sizes.contains(&slot) {
                    solver.find(slot, &mut self.values)?;
                }
            }
            self.check_rule(statement)?;
        }
        Ok(())
    }

    fn solver(&mut self, call: &Call, arguments: &[Argument]) -> Solver<'a> {
        let syntax = self.syntax;
        let mut sizes =
            Vec::from_iter(syntax.statements.iter().filter_map(Statement::line).cloned().flatten());
        sizes.retain(|&slot| call.position_of(slot).is_none() && syntax.fields[slot].depth() == 0);

        let mut solver = Solver { syntax, equations: Vec::new(), sizes, numbers: Vec::new() };
        for (&slot, Argument { of_type, json, .. }) in call.slots.iter().zip(arguments) {
            let field = &syntax.fields[slot];
            solver.equations.extend(match syntax.blocks().find(|block| block.index == slot) {
                Some(block) => sizes::of_block(syntax, block, *of_type, json),
                None if of_type.item == Item::TreeNode => sizes::of_tree(field, json),
                None => sizes::of_field(field, json),
            });
            if let Some(number) = json.as_i64() {
                self.values[slot] = Value::Number(number);
                solver.numbers.push(slot);
            }
        }
        solver
    }

    fn check_rule(&self, statement: &Statement) -> Result<(), Slip> {
        match statement.rule() {
            Some(rule) if !holds(rule, &self.values)? => {
                rule.span.slip("the arguments break a rule")
            }
            _ => Ok(()),
        }
    }

    fn argument(&mut self, slot: Slot, argument: &Argument) -> Result<(), Slip> {
        self.line = argument.line;
        let item = argument.of_type.item;
        if item != Item::TreeNode {
            self.values[slot] = self.field(slot, &argument.json, item)?;
            return Ok(());
        }
        let span = self.syntax.fields[slot].span;
        let places = items_of(&argument.json);
        let levels = Vec::from_iter(places.iter().map(Json::as_i64));
        if places.iter().any(Json::is_f64) {
            return span.slip("the value of a node must be an integer");
        }
        let Some((values, ranks)) = tree::from_levels(&levels) else {
            return span.slip("this is no tree, since one of its nodes has no parent");
        };
        self.values[slot] = self.field(slot, &Json::from(values), item)?;
        self.values[slot + 1] = Value::List(ranks);
        Ok(())
    }

    fn block(&mut self, block: &Block, argument: &Argument) -> Result<(), Slip> {
        self.line = argument.line;
        let rows = items_of(&argument.json);
        match block.times() {
            Some(times) => self.expect_length(times, rows.len())?,
            None if rows.is_empty() => return block.span.slip("the array is empty"),
            None => {}
        }
        let mut columns = Columns::empty(&block.slots);
        for (index, row) in rows.iter().enumerate() {
            self.values[block.index] = Value::Number(index as i64 + 1);
            self.row(block, row, argument.of_type).map_err(|Slip { span, message }| Slip {
                span,
                message: format!("at [{index}], {message}"),
            })?;
            columns.push_row(&mut self.values);
        }
        columns.put_into(&mut self.values);
        Ok(())
    }

    fn row(&mut self, block: &Block, row: &Json, of_type: Type) -> Result<(), Slip> {
        let syntax = self.syntax;
        for statement in &block.body {
            let is_row = block.row().is_some_and(|it| std::ptr::eq(it, statement));
            match (statement, row) {
                (Statement::Where(_), _) => self.check_rule(statement)?,
                (Statement::Line(slots), _) if !is_row => {
                    let equations = sizes::of_row(syntax, block, of_type, row);
                    let sizes = Vec::from_iter(slots.clone());
                    let solver = Solver { syntax, equations, sizes, numbers: Vec::new() };
                    slots.clone().try_for_each(|slot| solver.find(slot, &mut self.values))?;
                }
                (Statement::Line(slots), _) if self.is_one_item(slots, row, of_type) => {
                    self.values[slots.start] = self.field(slots.start, row, of_type.item)?;
                }
                (_, Json::String(line)) => {
                    text::read_row(syntax, statement, line, &mut self.values)?;
                }
                _ => self.line_of_items(statement, row, of_type.item)?,
            }
        }
        Ok(())
    }

    fn is_one_item(&self, slots: &Range<Slot>, row: &Json, of_type: Type) -> bool {
        !row.is_array() && slots.len() == 1 && self.syntax.fields[slots.start].is_one(of_type.item)
    }

    /// Shares the items of a row out among the fields of a line, or of the first alternative that fits.
    fn line_of_items(&mut self, statement: &Statement, row: &Json, item: Item) -> Result<(), Slip> {
        let fields = &self.syntax.fields;
        if let Statement::OneOf { choice, alternatives } = statement {
            for (index, alternative) in (0..).zip(alternatives) {
                let is_read = self.line_of_items(&alternative[0], row, item).is_ok();
                if is_read && alternative.iter().all(|rule| self.check_rule(rule).is_ok()) {
                    self.values[*choice] = Value::Number(index);
                    return Ok(());
                }
                let slots = alternative[0].line().cloned().unwrap_or_default();
                self.values[slots].fill(Value::default());
            }
            return fields[*choice].span.slip("the row is none of the alternatives");
        }

        let slots = statement.line().cloned().unwrap_or_default();
        let mut rest = items_of(row);
        for slot in slots.clone() {
            let field = &fields[slot];
            let length = match field.dimensions().first() {
                Some(length) => count(length, &self.values)?,
                None if field.is_one(item) => 1,
                None => rest.len(),
            };
            let Some(own) = rest.split_off(..length) else {
                return field.span.slip("the row ends too soon");
            };
            self.values[slot] = match own {
                [only] if field.is_one(item) => self.field(slot, only, item)?,
                items => self.field(slot, &Json::from(items), item)?,
            };
        }
        if !rest.is_empty() {
            return fields[slots.end - 1].span.slip("the row has too many items");
        }
        Ok(())
    }

    fn expect_length(&self, size: &Expression, found: usize) -> Result<(), Slip> {
        let wanted = count(size, &self.values)?;
        if found != wanted {
            return size.span.slip(format!("a length is {found}, where it should be {wanted}"));
        }
        Ok(())
    }

    fn field(&mut self, slot: Slot, json: &Json, item: Item) -> Result<Value, Slip> {
        let field = &self.syntax.fields[slot];
        let items = items_of(json);
        if let Some(length) = field.dimensions().first() {
            self.expect_length(length, items.len())?;
            // An empty list needs no values, so its range may be empty too.
            if items.is_empty() {
                return Ok(Value::List(Vec::new()));
            }
        }
        if field.has_positions {
            return self.cells_by_position(slot, items, item);
        }
        let domain = Domain::legal(&field.cell.ranges, &self.values)?;
        let cells = |items: &[Json]| {
            let cells = items.iter().map(|json| read_cell(field, &domain, json, item));
            cells.collect::<Result<_, _>>().map(Value::List)
        };
        let text = |text: &Text, json| {
            let lengths = Domain::legal(std::slice::from_ref(&text.length), &self.values)?;
            cell::text(field, text, &domain, &lengths, &letters_of(json, field.span)?)
        };
        let row = |width, json: &Json| {
            let row = match json {
                Json::String(letters) => cell::letters(field, &domain, letters)?,
                _ => cells(items_of(json))?,
            };
            self.expect_length(width, row.len()).map(|()| row)
        };
        match &field.shape {
            Shape::Single => read_cell(field, &domain, json, item).map(Value::Number),
            Shape::List(_) => cells(items),
            Shape::Text(form) => text(form, json),
            Shape::Texts(_, form) => table(items.iter().map(|json| text(form, json))),
            Shape::Grid { columns, .. } => table(items.iter().map(|json| row(columns, json))),
        }
    }

    fn cells_by_position(&mut self, slot: Slot, items: &[Json], item: Item) -> Result<Value, Slip> {
        let field = &self.syntax.fields[slot];
        let mut cells = Vec::new();
        for (position, json) in (1..).zip(items) {
            self.values[slot] = Value::Number(position);
            let domain = Domain::legal(&field.cell.ranges, &self.values)?;
            cells.push(read_cell(field, &domain, json, item)?);
        }
        Ok(Value::List(cells))
    }
}

fn table(rows: impl Iterator<Item = Result<Value, Slip>>) -> Result<Value, Slip> {
    rows.collect::<Result<_, _>>().map(Value::Table)
}

/// Anything but an array is its own only item.
fn items_of(json: &Json) -> &[Json] {
    json.as_array().map_or(std::slice::from_ref(json), Vec::as_slice)
}

/// A text is one string, or an array of its letters.
fn letters_of(json: &Json, span: Span) -> Result<String, Slip> {
    let pieces = Vec::from_iter(items_of(json).iter().filter_map(Json::as_str));
    if json.is_array() && pieces.iter().any(|piece| piece.chars().count() != 1) {
        return span.slip("each item must be one letter");
    }
    Ok(pieces.concat())
}

fn read_cell(field: &Field, domain: &Domain, json: &Json, item: Item) -> Result<i64, Slip> {
    let is_integer = field.cell.spelling == Spelling::Integer;
    let cell = match json.as_i64() {
        // This is nearly every cell of a large input, so it is not turned into text and back.
        Some(integer) if is_integer && domain.contains(integer) => integer,
        _ => cell::read(field, domain, &as_word(json))?,
    };
    if !item.range().contains(&cell) {
        return field.span.slip(format!("`{}` does not hold {cell}", item.name()));
    }
    Ok(cell)
}

/// An item as a text input would spell it.
fn as_word(json: &Json) -> String {
    match json {
        Json::String(word) => word.clone(),
        Json::Bool(truth) => u8::from(*truth).to_string(),
        // JSON may have an exponent, and Rust writes none.
        Json::Number(real) if real.is_f64() => real.as_f64().unwrap_or_default().to_string(),
        _ => json.to_string(),
    }
}
