//! Finds each parameter of a signature among the fields and the blocks, and checks its type.

use std::ops::Range;

use studylog_base::function::{Item, Type};

use super::signature::Heading;
use crate::domain::Domain;
use crate::error::{Slip, Span};
use crate::expression::Slot;
use crate::syntax::{Block, Call, Count, Field, Shape, Spelling, Statement, Syntax};

pub fn bind(heading: Heading, syntax: &Syntax) -> Result<Call, Slip> {
    let Heading { signature, span, parameter_spans } = heading;
    let own_slots = syntax.statements.iter().filter_map(Statement::line).cloned().flatten();
    let mut slots = Vec::new();
    for (parameter, span) in signature.parameters.iter().zip(parameter_spans) {
        let name = &parameter.name;
        let mut blocks = syntax.statements.iter().filter_map(Statement::block);
        let block = blocks.find(|block| block.name == *name);
        let field = own_slots.clone().find(|&slot| syntax.fields[slot].name == *name);
        match (block, field) {
            (Some(block), _) => check_block(syntax, block, parameter.of_type)?,
            (None, Some(slot)) => check_field(&syntax.fields[slot], parameter.of_type)?,
            (None, None) => {
                return span.slip(format!(
                    "`{name}` is not described; add a line like `{name} : 1..100` or \
                     `{name} = repeat n:`"
                ))
            }
        }
        slots.extend(block.map(|block| block.index).or(field));
    }
    let call = Call { signature, span, slots };
    refuse_what_is_not_passed(syntax, &call)?;
    Ok(call)
}

/// Whatever is not an argument must be a number that the arguments give away.
fn refuse_what_is_not_passed(syntax: &Syntax, call: &Call) -> Result<(), Slip> {
    for statement in &syntax.statements {
        match statement {
            Statement::Where(_) => {}
            Statement::Repeat(block) if call.position_of(block.index).is_some() => {}
            Statement::Repeat(block) => {
                return block.span.slip("name this block as a parameter, as in `edges = repeat m:`")
            }
            Statement::OneOf { choice, .. } => {
                return syntax.fields[*choice]
                    .span
                    .slip("this can only be the row of a named block")
            }
            Statement::Line(slots) => {
                for slot in slots.clone().filter(|&slot| call.position_of(slot).is_none()) {
                    let is_shape_of_tree = slot > 0 && is_tree(call, slot - 1);
                    if !is_shape_of_tree {
                        check_size(syntax, slot)?;
                    }
                }
            }
        }
    }
    Ok(())
}

fn is_tree(call: &Call, slot: Slot) -> bool {
    let parameter = call.position_of(slot).map(|position| &call.signature.parameters[position]);
    parameter.is_some_and(|parameter| parameter.of_type.item == Item::TreeNode)
}

fn check_size(syntax: &Syntax, slot: Slot) -> Result<(), Slip> {
    let field = &syntax.fields[slot];
    let is_number =
        matches!(field.shape, Shape::Single) && field.cell.spelling == Spelling::Integer;
    let mut formulas = syntax.fields.iter().filter_map(Field::formula);
    if is_number && (syntax.is_size(slot) || formulas.any(|formula| formula.mentions(slot))) {
        return Ok(());
    }
    field.span.slip("this is neither an argument nor the size of one; add it to the signature")
}

fn check_field(field: &Field, of_type: Type) -> Result<(), Slip> {
    if of_type.item == Item::TreeNode && !matches!(field.shape, Shape::List(_)) {
        return field.span.slip("a tree is the list of its values, as in `list n of 1..9`");
    }
    if !can_have_depth(field, of_type.item, of_type.depth()) {
        return mismatch(field.span, of_type);
    }
    check_cells(field, of_type)
}

fn check_block(syntax: &Syntax, block: &Block, of_type: Type) -> Result<(), Slip> {
    if matches!(block.count, Count::UntilLine(_)) {
        return block.span.slip("an array has no last line; give its length, as in `repeat n:`");
    }
    if of_type.depth() == 0 || of_type.item == Item::TreeNode {
        return mismatch(block.span, of_type);
    }
    let lines = Vec::from_iter(block.body.iter().filter(|statement| statement.rule().is_none()));
    for (index, statement) in lines.iter().enumerate() {
        let is_row = index + 1 == lines.len();
        match statement {
            Statement::Line(slots) if is_row => check_row(syntax, slots, of_type)?,
            Statement::OneOf { alternatives, .. } if is_row => {
                for slots in alternatives.iter().flatten().filter_map(Statement::line) {
                    check_row(syntax, slots, of_type)?;
                }
            }
            Statement::Line(slots) if slots.clone().all(|it| check_size(syntax, it).is_ok()) => {}
            _ => {
                return block.span.slip(
                    "a named block has one line, which is its row. Only sizes may stand above that",
                )
            }
        }
    }
    Ok(())
}

fn check_row(syntax: &Syntax, slots: &Range<Slot>, of_type: Type) -> Result<(), Slip> {
    let fields = &syntax.fields[slots.clone()];
    let is_one_text = of_type == Type { item: Item::String, dimensions: 1 };
    for (index, field) in fields.iter().enumerate() {
        let has_depth = |depth| can_have_depth(field, of_type.item, depth);
        let fits = match of_type.depth() {
            _ if matches!(field.shape, Shape::Grid { .. }) => false,
            1 => is_one_text || (fields.len() == 1 && has_depth(0)),
            _ => has_depth(0) || has_depth(1),
        };
        if !fits {
            return mismatch(field.span, of_type);
        }
        let has_spaces = field.text().is_some_and(|text| text.may_have_spaces);
        let is_last_text = index + 1 == fields.len() && matches!(field.shape, Shape::Text(_));
        if is_one_text && has_spaces && !is_last_text {
            return field.span.slip("a text with spaces takes the rest of its string");
        }
        check_cells(field, of_type)?;
    }
    Ok(())
}

/// Whether a field can be passed as items inside so many arrays.
fn can_have_depth(field: &Field, item: Item, depth: usize) -> bool {
    let has_runs = field.text().is_some()
        || (field.cell.spelling == Spelling::Letter && matches!(field.shape, Shape::Grid { .. }));
    // A text, or a row of letters, is either one string or an array of its letters.
    depth == field.depth() || (has_runs && item == Item::String && depth + 1 == field.depth())
}

fn check_cells(field: &Field, of_type: Type) -> Result<(), Slip> {
    let spelling = &field.cell.spelling;
    let fits = match of_type.item {
        Item::String => true,
        Item::Char => *spelling == Spelling::Letter,
        Item::Double => matches!(spelling, Spelling::Integer | Spelling::Decimal { .. }),
        _ => *spelling == Spelling::Integer,
    };
    if !fits {
        return mismatch(field.span, of_type);
    }
    // A bound that rests on other fields is checked on each input.
    if field.bounds().any(|bound| !bound.slots().is_empty()) {
        return Ok(());
    }
    let domain = Domain::to_generate(&field.cell.ranges, &[])?;
    let range = of_type.item.range();
    if !domain.ranges().iter().all(|(low, high)| range.contains(low) && range.contains(high)) {
        let (name, low, high) = (of_type.item.name(), range.start(), range.end());
        return field.span.slip(format!("`{name}` holds only {low}..{high}"));
    }
    Ok(())
}

fn mismatch(span: Span, of_type: Type) -> Result<(), Slip> {
    span.slip(format!("this cannot be passed as `{of_type}`, which the signature says"))
}
