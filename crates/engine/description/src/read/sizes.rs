//! Works out the sizes that a function is not passed, from the arguments that it is.
//!
//! Each length in an argument gives an equation, such as `m-1 = 4`, and so does a number whose range is
//! one formula. Nearly always one equation has only one unknown. Otherwise each value of the first
//! unknown is tried.

use studylog_base::function::json::Value as Json;
use studylog_base::function::{Item, Type};

use crate::domain::Domain;
use crate::error::Slip;
use crate::evaluate::number;
use crate::expression::{Expression, Slot};
use crate::syntax::{Block, Field, Statement, Syntax};
use crate::value::Value;

/// No input within the limit has a greater size.
const GREATEST_SIZE: i64 = 1 << 32;
/// How many values are tried, for all the sizes that no equation gives alone.
const MOST_TRIES: usize = 100_000;

/// The `terms` add up to `total`.
pub struct Equation<'a> {
    terms: Vec<&'a Expression>,
    total: i128,
}

impl<'a> Equation<'a> {
    fn new(term: &'a Expression, total: impl TryInto<i128>) -> Equation<'a> {
        Equation { terms: vec![term], total: total.try_into().unwrap_or_default() }
    }

    fn mentions(&self, slot: Slot) -> bool {
        self.terms.iter().any(|term| term.mentions(slot))
    }

    fn sum(&self, values: &[Value]) -> Option<i128> {
        let mut sum = 0_i128;
        for term in &self.terms {
            sum = sum.checked_add(number(term, values).ok()?)?;
        }
        Some(sum)
    }

    /// Sets the least value that makes the sum large enough, since sums of sizes grow with each size.
    fn solve(&self, slot: Slot, values: &mut [Value]) -> i64 {
        let mut too_small = -1;
        let mut enough = GREATEST_SIZE;
        while too_small + 1 < enough {
            let middle = (too_small + enough) / 2;
            values[slot] = Value::Number(middle);
            if self.sum(values).is_some_and(|sum| sum < self.total) {
                too_small = middle;
            } else {
                enough = middle;
            }
        }
        values[slot] = Value::Number(enough);
        enough
    }
}

/// What an argument's lengths say. An array shows those of its first item.
pub fn of_field<'a>(field: &'a Field, argument: &Json) -> Vec<Equation<'a>> {
    let mut equations = Vec::new();
    if let Some((formula, value)) = field.formula().zip(argument.as_i64()) {
        equations.push(Equation::new(formula, value));
    }
    let mut sizes = field.dimensions();
    sizes.extend(field.text().and_then(|text| text.length.formula()));
    let mut part = Some(argument);
    for size in sizes {
        match part {
            Some(Json::Array(items)) => equations.push(Equation::new(size, items.len())),
            Some(Json::String(text)) => equations.push(Equation::new(size, text.chars().count())),
            _ => {}
        }
        part = part.and_then(|array| array.get(0));
    }
    equations
}

pub fn of_tree<'a>(field: &'a Field, argument: &Json) -> Vec<Equation<'a>> {
    let places = argument.as_array().into_iter().flatten();
    let nodes = places.filter(|place| !place.is_null()).count();
    field.dimensions().into_iter().map(|size| Equation::new(size, nodes)).collect()
}

pub fn of_block<'a>(
    syntax: &'a Syntax,
    block: &'a Block,
    of_type: Type,
    argument: &Json,
) -> Vec<Equation<'a>> {
    let rows = argument.as_array().map_or(&[][..], Vec::as_slice);
    let mut equations = Vec::from_iter(block.times().map(|times| Equation::new(times, rows.len())));
    if let Some(first) = rows.first() {
        equations.extend(of_row(syntax, block, of_type, first));
    }
    equations
}

pub fn of_row<'a>(
    syntax: &'a Syntax,
    block: &Block,
    of_type: Type,
    row: &Json,
) -> Vec<Equation<'a>> {
    let Some(slots) = block.row().and_then(Statement::line) else { return Vec::new() };
    let fields = &syntax.fields[slots.clone()];
    if let [only] = fields {
        if only.is_one(of_type.item) || row.is_array() {
            let is_in_brackets = only.is_one(of_type.item) && row.is_array();
            return of_field(only, if is_in_brackets { &row[0] } else { row });
        }
    }

    // A row of several fields has one item for each single one, and the rest are its lists'.
    let (items, item): (Vec<Json>, _) = match row {
        Json::Array(items) => (items.clone(), of_type.item),
        Json::String(words) => (words.split(' ').map(Json::from).collect(), Item::String),
        _ => return Vec::new(),
    };
    let (singles, lists): (Vec<_>, Vec<_>) = fields.iter().partition(|field| field.is_one(item));
    let terms = lists.iter().flat_map(|list| list.dimensions()).collect();
    let mut equations =
        vec![Equation { terms, total: items.len() as i128 - singles.len() as i128 }];
    for (field, item) in fields.iter().take_while(|field| field.is_one(item)).zip(&items) {
        equations.extend(of_field(field, item));
    }
    equations
}

/// Finds the sizes in some slots.
pub struct Solver<'a> {
    pub syntax: &'a Syntax,
    pub equations: Vec<Equation<'a>>,
    /// The slots that are not passed, in order.
    pub sizes: Vec<Slot>,
    /// The slots of the arguments that are single numbers, which have their values from the start.
    pub numbers: Vec<Slot>,
}

impl Solver<'_> {
    /// Gives `slot` its value. All earlier slots have theirs.
    pub fn find(&self, slot: Slot, values: &mut [Value]) -> Result<(), Slip> {
        let field = &self.syntax.fields[slot];
        let domain = Domain::legal(&field.cell.ranges, values)?;
        let Some(equation) = self.equation_for(slot) else {
            let mut tries_left = MOST_TRIES;
            if self.search(slot, values, &mut tries_left) {
                return Ok(());
            }
            return field.span.slip(format!("no `{}` fits these arguments", field.name));
        };
        let size = equation.solve(slot, values);
        if !domain.contains(size) {
            return field.span.slip(format!("the arguments make `{}` {size}", field.name));
        }
        Ok(())
    }

    /// Whether the slot can be worked out once all up to `last` have their values.
    fn is_known(&self, slot: Slot, last: Slot) -> bool {
        slot <= last || self.numbers.contains(&slot)
    }

    /// The equations that become complete with this slot.
    fn completed_by(&self, slot: Slot) -> impl Iterator<Item = &Equation<'_>> {
        self.equations.iter().filter(move |equation| {
            let mut slots = equation.terms.iter().flat_map(|term| term.slots());
            equation.mentions(slot) && slots.all(|other| self.is_known(other, slot))
        })
    }

    fn equation_for(&self, slot: Slot) -> Option<&Equation<'_>> {
        self.completed_by(slot).next()
    }

    /// Whether this size and the later ones can be chosen so that all their equations hold.
    fn search(&self, slot: Slot, values: &mut [Value], tries_left: &mut usize) -> bool {
        let Ok(domain) = Domain::legal(&self.syntax.fields[slot].cell.ranges, values) else {
            return false;
        };
        let is_tied = |later: Slot| self.equations.iter().any(|it| it.mentions(later));
        let next = self.sizes.iter().copied().find(|&later| later > slot && is_tied(later));
        let mut ranks = 0..=domain.last_rank();
        if let Some(equation) = self.equation_for(slot) {
            let rank = domain.rank_of(equation.solve(slot, values));
            ranks = rank..=rank;
        } else if !is_tied(slot) {
            // It is the width of an empty grid or a bound on texts, so the greatest refuses least.
            values[slot] = Value::Number(domain.last());
            return true;
        }
        for rank in ranks {
            if *tries_left == 0 {
                return false;
            }
            *tries_left -= 1;
            values[slot] = Value::Number(domain.at(rank));
            let all_hold = self.completed_by(slot).all(|it| it.sum(values) == Some(it.total));
            if all_hold && next.is_none_or(|next| self.search(next, values, tries_left)) {
                return true;
            }
        }
        false
    }
}
