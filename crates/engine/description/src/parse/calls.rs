//! The functions of the language, and what each must be given.

use super::scope::{most_like, Scope, Type, Typed};
use super::tokens::Token;
use crate::error::{Slip, Span};
use crate::expression::{Expression, Function, GraphRule, Term};
use crate::syntax::{Bounds, Spelling};

/// Each function, with how to use it.
const USAGE: [(&str, &str); 18] = [
    ("count", "`count(g, 1)` or `count(g, 1..5)` for a list, a grid or a text `g`"),
    ("regions", "`regions(g, 1)` for a grid `g`"),
    ("sum", "`sum(a)` for numbers `a`, or `sum(n * m)` after the block of `n m`"),
    ("product", "`product(a)` for whole numbers `a`"),
    ("min", "`min(n, 100)`, or `min(a)` for numbers `a`"),
    ("max", "`max(n, 100)`, or `max(a)` for numbers `a`"),
    ("len", "`len(s)` for a text or a list `s`"),
    ("distinct", "`distinct(a)` for a list `a`, or `distinct(x, y)` after the block of `x y`"),
    ("increasing", "`increasing(a)` for a list or a finished block's column `a`"),
    ("sorted", "`sorted(a)` for a list or a finished block's column `a`"),
    ("border", "`border(g, 0)` for a grid `g`"),
    ("diagonal", "`diagonal(g, 0)` for a grid `g`"),
    ("symmetric", "`symmetric(g)` for a grid `g`"),
    ("tree", "`tree(u, v)` after the block of `u v : 1..n`"),
    ("simple", "`simple(u, v)` after the block of `u v : 1..n`"),
    ("acyclic", "`acyclic(u, v)` after the block of `u v : 1..n`"),
    ("connected", "`connected(u, v)` or `connected(u, v, s, t)` after the block of `u v : 1..n`"),
    ("reachable", "`reachable(g, 1)` for a grid, or `reachable(u, v, s, t)` for edges `u v`"),
];

/// A value, or a range of them.
pub struct Argument {
    pub first: Typed,
    pub last: Option<Typed>,
}

/// What a call comes to, or `None` if its arguments do not fit.
type Checked = Option<(Function, Vec<Expression>, Type)>;

pub fn check(scope: &Scope, name: Token, span: Span, given: Vec<Argument>) -> Result<Typed, Slip> {
    let Some((_, usage)) = USAGE.iter().find(|(known, _)| *known == name.text) else {
        let known = USAGE.map(|(known, _)| known);
        let advice = match most_like(name.text, known.into_iter()) {
            Some(known) => format!("did you mean `{known}`?"),
            None if scope.has(name.text) => "to multiply, write `*`".to_owned(),
            None => format!("there are {}", known.join(", ")),
        };
        return name.span.slip(format!("`{}` is not a function; {advice}", name.text));
    };
    let depth = given[0].first.of_type.depth();
    let checked = match (name.text, depth) {
        ("count", 1..) => with_values(Function::Count, given)?,
        ("regions", 2) => with_values(Function::Regions, given)?,
        ("border", 2) => with_values(Function::Border, given)?,
        ("diagonal", 2) => with_values(Function::Diagonal, given)?,
        ("reachable", 2) => with_values(Function::CornersJoined, given)?,
        _ if given.iter().any(|argument| argument.last.is_some()) => None,
        _ => {
            let given: Vec<_> = given.into_iter().map(|argument| argument.first).collect();
            on_lists(name.text, &given).or_else(|| on_edges(scope, name.text, &given))
        }
    };
    let Some((function, arguments, of_type)) = checked else {
        return span.slip(format!("write {usage}"));
    };
    Ok(Typed { expression: Expression { span, term: Term::Call(function, arguments) }, of_type })
}

/// A call such as `count(g, 1..5)`.
fn with_values(function: Function, given: Vec<Argument>) -> Result<Checked, Slip> {
    let Ok([Argument { first: cells, last: None }, Argument { first, last }]) =
        <[Argument; 2]>::try_from(given)
    else {
        return Ok(None);
    };
    let Type::Cells { spelling, .. } = &cells.of_type else { return Ok(None) };
    let is_substring = matches!(&first.expression.term, Term::Text(letters) if letters.len() > 1);
    if function == Function::Count && *spelling == Spelling::Letter && is_substring {
        let arguments = vec![cells.expression, first.expression];
        return Ok(Some((Function::CountSubstrings, arguments, Type::INTEGER)));
    }
    let greatest = last.unwrap_or_else(|| first.clone()).into_cell(spelling)?;
    let least = first.into_cell(spelling)?;
    let is_number = matches!(function, Function::Count | Function::Regions);
    let of_type = if is_number { Type::INTEGER } else { Type::Truth };
    Ok(Some((function, vec![cells.expression, least, greatest], of_type)))
}

fn on_lists(name: &str, given: &[Typed]) -> Checked {
    let Type::Cells { spelling, depth } = given[0].of_type.clone() else { return None };
    let is_letters = spelling == Spelling::Letter;
    let is_numbers = matches!(spelling, Spelling::Integer | Spelling::Decimal { .. });
    let are_alike =
        |it: &Typed| matches!(&it.of_type, Type::Cells { spelling: own, .. } if *own == spelling);
    let are_numbers = is_numbers && given.iter().all(are_alike);
    let are_columns = given.iter().all(|it| it.of_type.depth() > 0);
    let one_cell = Type::Cells { spelling: spelling.clone(), depth: 0 };
    let (function, of_type) = match (name, given.len(), depth) {
        ("sum", 1, 1..) if is_numbers => (Function::Sum, one_cell),
        ("product", 1, 1..) if spelling == Spelling::Integer => (Function::Product, one_cell),
        ("min", ..) if are_numbers => (Function::Min, one_cell),
        ("max", ..) if are_numbers => (Function::Max, one_cell),
        ("len", 1, 1) => (Function::Len, Type::INTEGER),
        ("len", 1, 2..) => {
            (Function::Lengths, Type::Cells { spelling: Spelling::Integer, depth: 1 })
        }
        ("distinct", 1, 2..) if is_letters => (Function::DistinctRows, Type::Truth),
        ("distinct", 1, 1..) => (Function::DistinctCells, Type::Truth),
        ("distinct", 2.., _) if are_columns => (Function::DistinctRows, Type::Truth),
        ("increasing", 1, 1) => (Function::Increasing, Type::Truth),
        ("sorted", 1, 1) => (Function::Sorted, Type::Truth),
        ("symmetric", 1, 2) => (Function::Symmetric, Type::Truth),
        _ => return None,
    };
    Some((function, given.iter().map(|it| it.expression.clone()).collect(), of_type))
}

fn on_edges(scope: &Scope, name: &str, given: &[Typed]) -> Checked {
    let rule = match (name, given.len()) {
        ("tree", 2) => GraphRule::Tree,
        ("simple", 2) => GraphRule::Simple,
        ("acyclic", 2) => GraphRule::Acyclic,
        ("connected", 2) => GraphRule::Connected,
        ("reachable", 2) => GraphRule::StronglyConnected,
        ("connected", 4) => GraphRule::Path { is_directed: false },
        ("reachable", 4) => GraphRule::Path { is_directed: true },
        _ => return None,
    };
    let (ends, vertices) = given.split_at(2);
    let column = Type::Cells { spelling: Spelling::Integer, depth: 1 };
    if ends.iter().any(|it| it.of_type != column)
        || vertices.iter().any(|it| it.of_type != Type::INTEGER)
    {
        return None;
    }
    let mut arguments: Vec<_> = given.iter().map(|it| it.expression.clone()).collect();
    if vertices.is_empty() {
        arguments.extend(all_vertices(scope, ends)?);
    }
    Some((Function::Graph(rule), arguments, Type::Truth))
}

/// The first and the last vertex: the least and the greatest that an edge's end may be. In
/// `u : 1..n-1, v : u+1..n`, the bound `u+1` differs from row to row and says nothing of that.
fn all_vertices(scope: &Scope, ends: &[Typed]) -> Option<[Expression; 2]> {
    let mut lows = Vec::new();
    let mut highs = Vec::new();
    for end in ends {
        let ranges = &scope.fields[end.expression.slot()?].cell.ranges;
        lows.extend(ranges.iter().map(|Bounds { low, .. }| low.clone()));
        highs.extend(ranges.iter().filter_map(|Bounds { high, .. }| high.clone()));
    }
    let extreme = |function, mut bounds: Vec<Expression>| {
        bounds.retain(|bound| !bound.slots().into_iter().any(|slot| scope.is_column(slot)));
        Some(Expression { span: bounds.first()?.span, term: Term::Call(function, bounds) })
    };
    Some([extreme(Function::Min, lows)?, extreme(Function::Max, highs)?])
}
