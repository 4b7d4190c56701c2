//! Works out a bound, a count or a rule from the values so far.
//!
//! The parser has checked the types. What can still go wrong depends on the values: a division by
//! zero, a position past a list's end, or a number that is too large.

use std::borrow::Cow;
use std::collections::HashSet;
use std::iter::zip;
use std::ops::RangeInclusive;

use crate::error::Slip;
use crate::expression::{Expression, Function, Operator, Term};
use crate::value::Value;
use crate::{graph, grid};

const OUT_OF_RANGE: &str = "this divides by zero, or is out of range";

pub fn holds(rule: &Expression, values: &[Value]) -> Result<bool, Slip> {
    Ok(number(rule, values)? != 0)
}

pub fn integer(expression: &Expression, values: &[Value]) -> Result<i64, Slip> {
    match i64::try_from(number(expression, values)?) {
        Ok(integer) => Ok(integer),
        Err(_) => {
            expression.span.slip("this does not fit in 64 bits; for longer numbers, use `text`")
        }
    }
}

/// A number of rows or items.
pub fn count(expression: &Expression, values: &[Value]) -> Result<usize, Slip> {
    let count = integer(expression, values)?;
    usize::try_from(count).or_else(|_| expression.span.slip(format!("this count is {count}")))
}

/// It is wider than a value, so that `2^63-1` and a sum of large values can be worked out. A rule
/// gives 1 if it holds, and 0 if not.
pub fn number(expression: &Expression, values: &[Value]) -> Result<i128, Slip> {
    let result = match &expression.term {
        Term::Number(number) => Some(*number),
        Term::Binary(operator, left, right) => binary(*operator, left, right, values)?,
        Term::Call(Function::Sum, arguments) => Some(sum(&arguments[0], values)?),
        Term::Call(function, arguments) => call(*function, arguments, values)?,
        _ => value(expression, values)?.number().map(i128::from),
    };
    result.map_or_else(|| expression.span.slip(OUT_OF_RANGE), Ok)
}

pub fn value<'a>(expression: &Expression, values: &'a [Value]) -> Result<Cow<'a, Value>, Slip> {
    Ok(Cow::Owned(match &expression.term {
        Term::Name(slot) => return Ok(Cow::Borrowed(&values[*slot])),
        Term::Text(letters) => Value::List(letters.clone()),
        Term::Index(list, position) => {
            let position = integer(position, values)?;
            let index = usize::try_from(position.saturating_sub(1)).unwrap_or(usize::MAX);
            match value(list, values)?.get(index) {
                Some(item) => item,
                None => {
                    let message = format!("there is no item {position}; they count from 1");
                    return expression.span.slip(message);
                }
            }
        }
        Term::Call(Function::Lengths, arguments) => {
            let texts = value(&arguments[0], values)?;
            let texts = texts.lists().into_iter().filter(|_| texts.len() > 0);
            Value::List(texts.map(|text| text.len() as i64).collect())
        }
        _ => Value::Number(integer(expression, values)?),
    }))
}

/// The sum of a list's numbers, or of arithmetic that goes item by item, as `n * m` on two columns.
pub fn sum(items: &Expression, values: &[Value]) -> Result<i128, Slip> {
    let total = match each(items, values)? {
        Each::Same(number) => Some(number),
        Each::Own(numbers) => numbers.into_iter().try_fold(0, i128::checked_add),
    };
    total.map_or_else(|| items.span.slip(OUT_OF_RANGE), Ok)
}

/// What a part of the arithmetic in a sum comes to, for each item.
enum Each {
    Same(i128),
    Own(Vec<i128>),
}

fn each(items: &Expression, values: &[Value]) -> Result<Each, Slip> {
    let Term::Binary(operator, left, right) = &items.term else {
        let value = value(items, values)?;
        return Ok(match value.number() {
            Some(number) => Each::Same(number.into()),
            None => Each::Own(value.cells().map(i128::from).collect()),
        });
    };
    let apply = |left, right| apply(*operator, left, right);
    let own = |numbers: Option<Vec<i128>>| numbers.map(Each::Own);
    let result = match (each(left, values)?, each(right, values)?) {
        (Each::Same(left), Each::Same(right)) => apply(left, right).map(Each::Same),
        (Each::Same(left), Each::Own(right)) => {
            own(right.iter().map(|&it| apply(left, it)).collect())
        }
        (Each::Own(left), Each::Same(right)) => {
            own(left.iter().map(|&it| apply(it, right)).collect())
        }
        (Each::Own(left), Each::Own(right)) => {
            if left.len() != right.len() {
                return items.span.slip("these lists differ in length");
            }
            own(zip(left, right).map(|(left, right)| apply(left, right)).collect())
        }
    };
    result.map_or_else(|| items.span.slip(OUT_OF_RANGE), Ok)
}

/// The values that a call such as `count(g, 1..5)` asks about.
pub fn wanted(arguments: &[Expression], values: &[Value]) -> Result<RangeInclusive<i64>, Slip> {
    Ok(integer(&arguments[1], values)?..=integer(&arguments[2], values)?)
}

fn binary(
    operator: Operator,
    left: &Expression,
    right: &Expression,
    values: &[Value],
) -> Result<Option<i128>, Slip> {
    let truth = |is_so: bool| Ok(Some(i128::from(is_so)));
    match operator {
        Operator::And => return truth(holds(left, values)? && holds(right, values)?),
        Operator::Or => return truth(holds(left, values)? || holds(right, values)?),
        Operator::Equal | Operator::NotEqual if is_text(left, values)? => {
            let is_equal = value(left, values)? == value(right, values)?;
            return truth(is_equal == (operator == Operator::Equal));
        }
        _ => {}
    }
    Ok(apply(operator, number(left, values)?, number(right, values)?))
}

fn is_text(expression: &Expression, values: &[Value]) -> Result<bool, Slip> {
    Ok(match expression.term {
        Term::Text(_) | Term::Name(_) | Term::Index(..) => {
            value(expression, values)?.number().is_none()
        }
        _ => false,
    })
}

pub fn apply(operator: Operator, left: i128, right: i128) -> Option<i128> {
    let is_so = match operator {
        Operator::Add => return left.checked_add(right),
        Operator::Subtract => return left.checked_sub(right),
        Operator::Multiply => return left.checked_mul(right),
        Operator::Divide => return left.checked_div(right),
        Operator::Remainder => return left.checked_rem_euclid(right),
        Operator::Power => return left.checked_pow(u32::try_from(right).ok()?),
        Operator::Equal => left == right,
        Operator::NotEqual => left != right,
        Operator::Less => left < right,
        Operator::AtMost => left <= right,
        Operator::Greater => left > right,
        Operator::AtLeast => left >= right,
        Operator::And => left != 0 && right != 0,
        Operator::Or => left != 0 || right != 0,
    };
    Some(i128::from(is_so))
}

fn call(
    function: Function,
    arguments: &[Expression],
    values: &[Value],
) -> Result<Option<i128>, Slip> {
    let given = arguments.iter().map(|it| value(it, values)).collect::<Result<Vec<_>, _>>()?;
    let first = &*given[0];
    let all_cells = || given.iter().flat_map(|it| it.cells()).map(i128::from);
    let wanted = || wanted(arguments, values);
    Ok(Some(match function {
        Function::Min => return Ok(all_cells().min()),
        Function::Max => return Ok(all_cells().max()),
        Function::Lengths | Function::Sum => return Ok(None),
        Function::Product => all_cells().fold(1, i128::saturating_mul),
        Function::Len => first.len() as i128,
        Function::Count => {
            let wanted = wanted()?;
            first.cells().filter(|cell| wanted.contains(cell)).count() as i128
        }
        Function::CountSubstrings => {
            let part: Vec<_> = given[1].cells().collect();
            let windows = first.lists().into_iter().flat_map(|text| text.windows(part.len()));
            windows.filter(|window| *window == part).count() as i128
        }
        Function::DistinctCells => {
            let mut cells: Vec<_> = first.cells().collect();
            cells.sort_unstable();
            is_increasing(cells.into_iter()).into()
        }
        Function::DistinctRows => {
            let row = |index| Vec::from_iter(given.iter().map(|column| column.get(index)));
            let mut seen = HashSet::new();
            (0..first.len()).all(|index| seen.insert(row(index))).into()
        }
        Function::Increasing => is_increasing(first.cells()).into(),
        Function::Sorted => first.cells().is_sorted().into(),
        Function::Regions => grid::regions(&first.lists(), &wanted()?).len() as i128,
        Function::Border => grid::all_are(&first.lists(), grid::border, &wanted()?).into(),
        Function::Diagonal => grid::all_are(&first.lists(), grid::diagonal, &wanted()?).into(),
        Function::Symmetric => grid::is_symmetric(&first.lists()).into(),
        Function::CornersJoined => grid::are_corners_joined(&first.lists(), &wanted()?).into(),
        Function::Graph(rule) => {
            let edges: Vec<_> = first.cells().zip(given[1].cells()).collect();
            let vertices = (integer(&arguments[2], values)?, integer(&arguments[3], values)?);
            graph::meets(rule, &edges, vertices).into()
        }
    }))
}

fn is_increasing(cells: impl Iterator<Item = i64>) -> bool {
    cells.is_sorted_by(|earlier, later| earlier < later)
}
