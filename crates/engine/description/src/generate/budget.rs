//! Shares out a bound on a sum, such as `sum(n * m) <= 2*10^5`, among the rows that it adds up.
//!
//! Such a rule is read only after all its rows, and by then their sizes cannot be changed. So each row
//! is given its share before it is made, and its sizes are held to that.

use std::cmp::Ordering;
use std::ptr;

use crate::domain::Domain;
use crate::evaluate::{apply, number, sum};
use crate::expression::{Expression, Function, Operator, Slot, Term};
use crate::size::Estimate;
use crate::syntax::{all_of, Block, Shape, Statement, Syntax};
use crate::value::Value;

/// A rule of the form `sum(cost) <= limit`.
struct SumBound {
    /// What one row adds to the sum.
    cost: Expression,
    cost_slots: Vec<Slot>,
    limit: Expression,
    /// The blocks whose rows are added up, from the outermost.
    blocks: Vec<SummedBlock>,
}

struct SummedBlock {
    index: Slot,
    /// The field that says how many rows it has, if the limit is known by then.
    count: Option<Slot>,
    /// What a row costs at its least.
    least_row: i128,
}

pub struct SumBounds {
    bounds: Vec<SumBound>,
    /// For each slot, its number or length at either extreme.
    least: Vec<Value>,
    greatest: Vec<Value>,
}

impl SumBounds {
    pub fn of(syntax: &Syntax) -> SumBounds {
        let least = Estimate::of_whole(syntax, Domain::first).values;
        let greatest = Estimate::of_whole(syntax, Domain::last).values;
        let bounds = syntax.rules().filter_map(|rule| SumBound::of(syntax, rule, &least)).collect();
        SumBounds { bounds, least, greatest }
    }

    pub fn is_empty(&self) -> bool {
        self.bounds.is_empty()
    }

    pub fn adds_up(&self, block: &Block) -> bool {
        self.bounds.iter().flat_map(|bound| &bound.blocks).any(|summed| summed.index == block.index)
    }
}

impl SumBound {
    fn of(syntax: &Syntax, rule: &Expression, least: &[Value]) -> Option<SumBound> {
        let Term::Binary(operator, left, right) = &rule.term else { return None };
        let (total, limit) = match operator {
            Operator::AtMost | Operator::Less | Operator::Equal => (left, right),
            Operator::AtLeast | Operator::Greater => (right, left),
            _ => return None,
        };
        let mut limit = Expression::clone(limit);
        if matches!(operator, Operator::Less | Operator::Greater) {
            limit = Expression::binary(Operator::Subtract, limit, Expression::number(1, rule.span));
        }
        let cost = cost_in(total)?;
        let cost_slots = cost.slots();
        // A sum of plain numbers is mended afterwards, which keeps the spread of those numbers.
        let is_plain = cost.slot().is_some_and(|slot| !syntax.is_size(slot));
        let is_one_size =
            |slot: Slot| matches!(syntax.fields[slot].shape, Shape::Single | Shape::Text(_));
        if is_plain || !cost_slots.iter().copied().all(is_one_size) {
            return None;
        }

        let last_slot = *cost_slots.iter().max()?;
        let is_added_up = |block: &&Block| {
            let mut inner_rules = all_of(&block.body).into_iter().filter_map(Statement::rule);
            block.slots.contains(&last_slot) && !inner_rules.any(|inner| ptr::eq(inner, rule))
        };
        let is_limit_known_at = |slot: Slot| limit.slots().into_iter().all(|it| it < slot);
        let mut least_row = cost_of(&cost, &|slot| size_in(least, slot))?;
        let mut blocks = Vec::new();
        for block in Vec::from_iter(syntax.blocks().filter(is_added_up)).into_iter().rev() {
            let count =
                block.times().and_then(Expression::slot).filter(|&it| is_limit_known_at(it));
            blocks.insert(0, SummedBlock { index: block.index, count, least_row });
            let least_rows = block.times().and_then(|times| number(times, least).ok());
            least_row = least_row.saturating_mul(least_rows.unwrap_or(1));
        }
        if !is_limit_known_at(blocks.first()?.index) {
            return None;
        }
        Some(SumBound { cost, cost_slots, limit, blocks })
    }
}

/// `n + m` for `sum(n + m)`, and also for `sum(n) + sum(m)`.
fn cost_in(total: &Expression) -> Option<Expression> {
    match &total.term {
        Term::Call(Function::Sum, items) => Some(items[0].clone()),
        Term::Binary(Operator::Add, left, right) => {
            Some(Expression::binary(Operator::Add, cost_in(left)?, cost_in(right)?))
        }
        _ => None,
    }
}

/// What a row would cost with these numbers and lengths, which need not have been made yet.
fn cost_of(cost: &Expression, size_of: &dyn Fn(Slot) -> i64) -> Option<i128> {
    match &cost.term {
        Term::Number(number) => Some(*number),
        Term::Name(slot) => Some(size_of(*slot).into()),
        Term::Call(Function::Lengths, texts) => cost_of(&texts[0], size_of),
        Term::Binary(operator, left, right) => {
            apply(*operator, cost_of(left, size_of)?, cost_of(right, size_of)?)
        }
        _ => None,
    }
}

fn size_in(values: &[Value], slot: Slot) -> i64 {
    values[slot].number().unwrap_or(values[slot].len() as i64)
}

/// What the row that is being made may spend, for each bound.
pub struct Budget<'a> {
    all: &'a SumBounds,
    /// `None` outside the blocks that a bound adds up.
    shares: Vec<Option<i128>>,
}

/// What the rows of one block have left of one bound.
pub struct Account {
    bound: usize,
    left: i128,
    least_row: i128,
    outer_share: Option<i128>,
}

impl<'a> Budget<'a> {
    pub fn new(all: &'a SumBounds) -> Budget<'a> {
        Budget { all, shares: vec![None; all.bounds.len()] }
    }

    fn allowed(&self, bound: usize, values: &[Value]) -> Option<i128> {
        self.shares[bound].or_else(|| number(&self.all.bounds[bound].limit, values).ok())
    }

    pub fn open(&self, block: &Block, values: &[Value]) -> Vec<Account> {
        let mut accounts = Vec::new();
        for (index, bound) in self.all.bounds.iter().enumerate() {
            let Some(summed) = bound.blocks.iter().find(|it| it.index == block.index) else {
                continue;
            };
            let Some(left) = self.allowed(index, values) else { continue };
            let least_row = summed.least_row;
            accounts.push(Account {
                bound: index,
                left,
                least_row,
                outer_share: self.shares[index],
            });
        }
        accounts
    }

    /// Gives the next row an even share, or else all that the later rows can spare.
    pub fn start_row(&mut self, accounts: &[Account], later_rows: usize, is_even: bool) {
        let later_rows = later_rows as i128;
        for account in accounts {
            let share = if is_even {
                account.left / (later_rows + 1)
            } else {
                account.left.saturating_sub(account.least_row.saturating_mul(later_rows))
            };
            self.shares[account.bound] = Some(share);
        }
    }

    pub fn end_row(&mut self, accounts: &mut [Account], values: &[Value]) {
        for account in accounts {
            let spent = sum(&self.all.bounds[account.bound].cost, values).unwrap_or(0);
            account.left = account.left.saturating_sub(spent);
            self.shares[account.bound] = account.outer_share;
        }
    }

    /// The greatest number up to `wanted` that the slot can afford, or else its least. With
    /// `is_balanced`, room is left for the later sizes of the row to be as large as this one.
    pub fn afford(
        &self,
        slot: Slot,
        wanted: i64,
        domain: &Domain,
        values: &[Value],
        is_balanced: bool,
    ) -> i64 {
        let is_affordable = |candidate: i64| {
            let size_of = |other: Slot| match other.cmp(&slot) {
                Ordering::Less => size_in(values, other),
                Ordering::Equal => candidate,
                Ordering::Greater if is_balanced => {
                    let capped = candidate.min(size_in(&self.all.greatest, other));
                    capped.max(size_in(&self.all.least, other))
                }
                Ordering::Greater => size_in(&self.all.least, other),
            };
            (0..self.shares.len()).all(|bound| self.fits(bound, slot, &size_of, values))
        };
        if is_affordable(wanted) {
            return wanted;
        }
        let (mut affordable, mut too_large) = (0, domain.rank_of(wanted));
        while affordable + 1 < too_large {
            let middle = (affordable + too_large) / 2;
            if is_affordable(domain.at(middle)) {
                affordable = middle;
            } else {
                too_large = middle;
            }
        }
        domain.at(affordable)
    }

    /// A slot spends as part of a row's cost, or as the number of rows.
    fn fits(
        &self,
        index: usize,
        slot: Slot,
        size_of: &dyn Fn(Slot) -> i64,
        values: &[Value],
    ) -> bool {
        let bound = &self.all.bounds[index];
        let counted = bound.blocks.iter().find(|block| block.count == Some(slot));
        let cost = if self.shares[index].is_some() && bound.cost_slots.contains(&slot) {
            cost_of(&bound.cost, size_of)
        } else if let Some(block) = counted {
            block.least_row.checked_mul(size_of(slot).into())
        } else {
            return true;
        };
        cost.zip(self.allowed(index, values)).is_some_and(|(cost, allowed)| cost <= allowed)
    }
}
