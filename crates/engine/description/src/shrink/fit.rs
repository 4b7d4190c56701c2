//! After an edit: cuts each list down to its count, and moves each number back into its range.

use std::mem::take;
use std::ops::Range;

use crate::domain::Domain;
use crate::evaluate::count;
use crate::expression::{Expression, Slot};
use crate::syntax::{Block, Shape, Statement, Syntax};
use crate::value::{Columns, Value};

/// Returns `None` if something is too short, or a range is empty.
pub fn fit(syntax: &Syntax, statements: &[Statement], values: &mut [Value]) -> Option<()> {
    for statement in statements {
        match statement {
            Statement::Where(_) => {}
            Statement::Line(slots) => fit_line(syntax, slots, values)?,
            Statement::Repeat(block) => fit_block(syntax, block, values)?,
            Statement::OneOf { choice, alternatives } => {
                fit(syntax, alternatives.get(values[*choice].number()? as usize)?, values)?;
            }
        }
    }
    Some(())
}

fn fit_block(syntax: &Syntax, block: &Block, values: &mut [Value]) -> Option<()> {
    let old = Columns::take_from(values, &block.slots);
    let rows = block.times().map_or(Some(old.rows()), |times| count(times, values).ok())?;
    if rows > old.rows() {
        return None;
    }
    let mut fitted = Columns::empty(&block.slots);
    for row in 0..rows {
        values[block.index] = Value::Number(row as i64 + 1);
        old.load_row(row, values);
        fit(syntax, &block.body, values)?;
        fitted.push_row(values);
    }
    fitted.put_into(values);
    Some(())
}

fn fit_line(syntax: &Syntax, slots: &Range<Slot>, values: &mut [Value]) -> Option<()> {
    for slot in slots.clone() {
        let field = &syntax.fields[slot];
        let size = |size: &Expression| count(size, values).ok();
        let sizes: Vec<_> = field.dimensions().into_iter().map(size).collect::<Option<_>>()?;
        if sizes.contains(&0) {
            values[slot] = Value::List(Vec::new());
            continue;
        }
        let mut value = take(&mut values[slot]);
        if let Some(&length) = sizes.first() {
            value.retain(|index| index < length);
        }
        if matches!(field.shape, Shape::Grid { .. }) {
            value.lists_mut().into_iter().for_each(|row| row.truncate(sizes[1]));
        }
        fit_cells(syntax, slot, &mut value.cells_mut(), values)?;
        values[slot] = value;
    }
    Some(())
}

fn fit_cells(
    syntax: &Syntax,
    slot: Slot,
    cells: &mut [&mut i64],
    values: &mut [Value],
) -> Option<()> {
    let field = &syntax.fields[slot];
    if field.has_positions {
        for (position, cell) in (1..).zip(cells) {
            values[slot] = Value::Number(position);
            **cell = Domain::legal(&field.cell.ranges, values).ok()?.nearest(**cell);
        }
        return Some(());
    }
    let domain = Domain::legal(&field.cell.ranges, values).ok()?;
    let has_stray = cells.iter().any(|cell| !domain.contains(**cell));
    if has_stray && cells.len() > 1 && syntax.is_distinct(slot) {
        // The numbers keep their order, so a permutation that has lost some items is one again.
        cells.sort_unstable();
        for (rank, cell) in (0..).zip(cells) {
            **cell = domain.at(rank);
        }
        return Some(());
    }
    for cell in cells {
        **cell = domain.nearest(**cell);
    }
    Some(())
}
