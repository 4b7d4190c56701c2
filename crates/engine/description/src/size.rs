//! How long an input can be, worked out without making one.
//!
//! It is an estimate: each field is taken at one end of its range in turn. The generator counts
//! what it really makes, and gives up on a case that passes the limit.

use std::ops::Range;

use crate::domain::{Domain, OPEN_COUNT};
use crate::error::Slip;
use crate::evaluate::count;
use crate::expression::{Expression, Slot};
use crate::print::write_cell;
use crate::syntax::{Block, Field, Spelling, Statement, Syntax};
use crate::value::Value;

pub const MOST_BYTES: usize = studylog_base::text::SIZE_LIMIT;
/// Test cases that come to less than this at their greatest may all be at their greatest.
const SMALL_IN_ALL: usize = 100_000;

pub fn refuse_if_too_large(syntax: &Syntax) -> Result<(), Slip> {
    Estimate::new(syntax, Domain::last).bytes(&syntax.statements).map(drop)
}

pub struct Estimate<'a> {
    syntax: &'a Syntax,
    /// Which end of its range each field is at.
    end: fn(&Domain) -> i64,
    /// For each slot, its number, or the length of its text.
    pub values: Vec<Value>,
    /// For each slot, the bytes of one number or letter.
    pub widths: Vec<usize>,
    /// The index slots of the blocks whose rows have large sizes of their own, as test cases do.
    pub test_case_blocks: Vec<Slot>,
}

impl<'a> Estimate<'a> {
    pub fn of_whole(syntax: &'a Syntax, end: fn(&Domain) -> i64) -> Estimate<'a> {
        let mut estimate = Estimate::new(syntax, end);
        // A description that is too large has been refused before.
        let _ = estimate.bytes(&syntax.statements);
        estimate
    }

    fn new(syntax: &'a Syntax, end: fn(&Domain) -> i64) -> Estimate<'a> {
        let values = vec![Value::default(); syntax.fields.len()];
        let widths = vec![1; syntax.fields.len()];
        Estimate { syntax, end, values, widths, test_case_blocks: Vec::new() }
    }

    fn bytes(&mut self, statements: &[Statement]) -> Result<usize, Slip> {
        let mut total = 0_usize;
        for statement in statements {
            let (bytes, span) = match statement {
                Statement::Where(_) => continue,
                Statement::Line(slots) => (self.line(slots), self.syntax.fields[slots.start].span),
                Statement::OneOf { choice, alternatives } => {
                    let lines = alternatives.iter().flatten().filter_map(Statement::line);
                    let longest = lines.map(|slots| self.line(slots)).max();
                    (longest.unwrap_or_default(), self.syntax.fields[*choice].span)
                }
                Statement::Repeat(block) => (self.block(block)?, block.span),
            };
            total = total.saturating_add(bytes);
            if total > MOST_BYTES {
                return span.slip(format!(
                    "with this, an input could be over the limit of {} MiB; lower the greatest size",
                    MOST_BYTES >> 20
                ));
            }
        }
        Ok(total)
    }

    fn block(&mut self, block: &Block) -> Result<usize, Slip> {
        let rows = block.times().map_or(OPEN_COUNT as usize, |times| self.count(times));
        self.values[block.index] = Value::Number(rows as i64);
        let least_row = self.least_row(block)?;
        let row = self.bytes(&block.body)?;
        let in_all = row.saturating_mul(rows);

        let has_own_sizes = block.slots.clone().any(|slot| self.syntax.is_size(slot));
        let has_own_lengths =
            self.syntax.fields[block.slots.clone()].iter().any(|it| it.text().is_some());
        if (has_own_sizes && in_all > SMALL_IN_ALL) || (has_own_lengths && in_all > MOST_BYTES) {
            self.test_case_blocks.push(block.index);
            return Ok(least_row.saturating_mul(rows).max(row));
        }
        Ok(in_all)
    }

    fn least_row(&self, block: &Block) -> Result<usize, Slip> {
        let mut least = Estimate::new(self.syntax, Domain::first);
        least.values = self.values.clone();
        least.bytes(&block.body)
    }

    fn line(&mut self, slots: &Range<Slot>) -> usize {
        slots.clone().map(|slot| self.field(slot)).fold(0, usize::saturating_add)
    }

    fn field(&mut self, slot: Slot) -> usize {
        let field = &self.syntax.fields[slot];
        if field.has_positions {
            self.values[slot] = Value::Number(self.count(field.dimensions()[0]) as i64);
        }
        let Ok(domain) = Domain::to_generate(&field.cell.ranges, &self.values) else { return 1 };
        let mut number = (self.end)(&domain);
        let mut item = cell_bytes(field, number);
        self.widths[slot] = cell_bytes(field, domain.first()).max(cell_bytes(field, domain.last()));
        if let Some(text) = field.text() {
            let lengths = Domain::to_generate(std::slice::from_ref(&text.length), &self.values);
            number = lengths.map_or(0, |lengths| (self.end)(&lengths).max(0));
            item = number as usize + 1;
        }
        self.values[slot] = Value::Number(number);
        field
            .dimensions()
            .into_iter()
            .map(|size| self.count(size))
            .fold(item, usize::saturating_mul)
    }

    /// A count that depends on a list cannot be known yet.
    fn count(&self, size: &Expression) -> usize {
        count(size, &self.values).unwrap_or(1)
    }
}

/// With the space after it.
fn cell_bytes(field: &Field, cell: i64) -> usize {
    let mut text = String::new();
    write_cell(&mut text, &field.cell.spelling, cell);
    text.len() + usize::from(field.cell.spelling != Spelling::Letter)
}
