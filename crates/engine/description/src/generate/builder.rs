//! Follows a plan through a description, and makes the values of one input.

use std::mem::{replace, take};
use std::ops::Range;

use fastrand::Rng;

use super::budget::Budget;
use super::favourites::{self, OwnItems};
use super::graphs::{Edge, Needs};
use super::plan::{Plan, Scale, Tests};
use super::repair::{self, reserved_values};
use super::roles::{Role, Roles};
use super::spread::{Place, Style};
use super::texts;
use crate::domain::Domain;
use crate::error::{Slip, Span};
use crate::evaluate::count;
use crate::expression::Slot;
use crate::size::MOST_BYTES;
use crate::syntax::{Block, Bounds, Shape, Statement, Syntax, Text};
use crate::value::{Columns, Value};

/// A row that breaks a rule is drawn again, up to this many times.
const ROW_RETRIES: usize = 20;
/// How many earlier numbers, and how many earlier texts, are kept to be repeated.
const REMEMBERED: usize = 32;
/// A grid with more values than this holds amounts, and is seldom a map.
const MOST_MAP_VALUES: i128 = 10;
/// Where the tests cannot all be large within an input's limit, those past this many bytes are small.
const MOST_BYTES_OF_LARGE_TESTS: usize = MOST_BYTES / 8 * 7;

pub struct Builder<'a> {
    /// How many values it has made.
    pub work: usize,
    /// The most that those values take as text.
    bytes: usize,
    budget: Budget<'a>,
    syntax: &'a Syntax,
    roles: &'a Roles,
    plan: Plan,
    rng: &'a mut Rng,
    values: Vec<Value>,
    /// Of the row that is being made.
    place: Place,
    /// The ranks that a graph's shape gives the two ends of this row's edge.
    ends: Vec<(Slot, usize)>,
    /// Shared by all blocks, or retries inside retries would multiply.
    retries_left: usize,
    last_size: i64,
    earlier_numbers: Vec<i64>,
    earlier_texts: Vec<Vec<i64>>,
    own_items: OwnItems,
}

impl<'a> Builder<'a> {
    pub fn new(syntax: &'a Syntax, roles: &'a Roles, plan: Plan, rng: &'a mut Rng) -> Self {
        Builder {
            work: 0,
            bytes: 0,
            budget: Budget::new(&roles.sum_bounds),
            syntax,
            roles,
            plan,
            rng,
            values: vec![Value::default(); syntax.fields.len()],
            place: Place { index: 0, total: 1 },
            ends: Vec::new(),
            retries_left: 5 * ROW_RETRIES,
            last_size: 0,
            earlier_numbers: Vec::new(),
            earlier_texts: Vec::new(),
            own_items: OwnItems::default(),
        }
    }

    pub fn build(&mut self) -> Result<Vec<Value>, Slip> {
        self.statements(&self.syntax.statements)?;
        Ok(take(&mut self.values))
    }

    fn statements(&mut self, statements: &[Statement]) -> Result<(), Slip> {
        for (index, statement) in statements.iter().enumerate() {
            match statement {
                Statement::Line(slots) => self.line(slots)?,
                Statement::Repeat(block) => self.block(block)?,
                Statement::OneOf { choice, alternatives } => {
                    self.line(&(*choice..choice + 1))?;
                    let chosen = self.values[*choice].number().unwrap_or_default();
                    self.statements(&alternatives[chosen as usize])?;
                }
                Statement::Where(rule) => {
                    repair::meet(
                        self.syntax,
                        rule,
                        &statements[..=index],
                        &mut self.values,
                        self.rng,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Refuses before the values are made, so that no description can fill the memory.
    fn spend(&mut self, slot: Slot, values: usize, span: Span) -> Result<(), Slip> {
        if self.work.saturating_add(values) > MOST_BYTES {
            return span.slip("the input would be over 64 MiB");
        }
        self.work += values;
        self.bytes += values * self.roles.widths[slot];
        Ok(())
    }

    fn block(&mut self, block: &Block) -> Result<(), Slip> {
        let holds_tests = self.roles.test_case_blocks.contains(&block.index);
        let total = match block.times() {
            Some(times) => count(times, &self.values)?,
            None => {
                let open = [Bounds { high: None, ..Bounds::constant(1, 1, block.span) }];
                let role = if holds_tests { Role::TestCount } else { Role::Size };
                self.size(block.index, role, &Domain::to_generate(&open, &[])?) as usize
            }
        };
        self.spend(block.index, total, block.span)?;
        let (ends, edges) = self.edges(block, total).unwrap_or_default();
        let is_full = matches!(self.plan.tests, Tests::AllLarge { .. });
        let mut large_tests = self.large_tests(block, total);
        let mut accounts = self.budget.open(block, &self.values);
        let outer_place = self.place;

        let mut columns = Columns::empty(&block.slots);
        for index in 0..total {
            self.values[block.index] = Value::Number(index as i64 + 1);
            self.place = Place { index, total };
            self.ends.clear();
            self.ends
                .extend(edges.get(index).iter().flat_map(|it| [(ends.0, it.0), (ends.1, it.1)]));
            self.budget.start_row(&accounts, total - index - 1, is_full);
            let bytes_before = self.bytes;
            if holds_tests && !large_tests.contains(&index) && self.plan.scale != Scale::Least {
                let scale =
                    if self.plan.scale == Scale::Medium { Scale::Medium } else { Scale::Small };
                let number = self.rng.usize(..100);
                let own = Plan::new(self.syntax, self.roles, scale, number, self.rng);
                self.with_plan(own, |builder| builder.row(block))?;
            } else {
                self.row(block)?;
            }
            if self.bytes + (self.bytes - bytes_before) > MOST_BYTES_OF_LARGE_TESTS {
                large_tests = 0..0;
            }
            self.budget.end_row(&mut accounts, &self.values);
            columns.push_row(&mut self.values);
        }
        columns.put_into(&mut self.values);
        self.place = outer_place;
        Ok(())
    }

    /// The rows that are to be large, if the block's rows are test cases.
    fn large_tests(&mut self, block: &Block, total: usize) -> Range<usize> {
        let is_stated = self.roles.stated_test_blocks.contains(&block.index);
        match self.plan.tests {
            _ if self.plan.scale != Scale::Large => 0..0,
            Tests::ManySmall => 0..0,
            Tests::AllLarge { .. } if is_stated || self.roles.sum_bounds.adds_up(block) => 0..total,
            Tests::AllLarge { .. } | Tests::OneLarge => {
                let only = self.rng.usize(..total.max(1));
                only..only + 1
            }
        }
    }

    fn row(&mut self, block: &Block) -> Result<(), Slip> {
        let place = self.place;
        let mut made = self.statements(&block.body);
        for _ in 0..ROW_RETRIES {
            if made.is_ok() || self.retries_left == 0 {
                break;
            }
            self.retries_left -= 1;
            self.place = place;
            self.ends.clear();
            let mut other = self.plan.clone();
            other.styles.fill_with(|| Style::any(self.rng));
            made = self.with_plan(other, |builder| builder.statements(&block.body));
        }
        self.retries_left += if made.is_ok() { ROW_RETRIES / 2 } else { 0 };
        made
    }

    fn with_plan<T>(&mut self, plan: Plan, make: impl FnOnce(&mut Self) -> T) -> T {
        let outer = replace(&mut self.plan, plan);
        let made = make(self);
        self.plan = outer;
        made
    }

    /// The slots of an edge's two ends and the edges, if the block's rows are to be a graph.
    fn edges(&mut self, block: &Block, total: usize) -> Option<((Slot, Slot), Vec<Edge>)> {
        let ends = block.edge(self.syntax)?;
        let needs = Needs::of(self.syntax, ends);
        // Two numbers up to `n` may as well be a cell or a query.
        if !needs.are_strict() && !self.plan.is_extreme && self.rng.u8(..4) == 0 {
            return None;
        }
        let domain =
            Domain::to_generate(&self.syntax.fields[ends.0].cell.ranges, &self.values).ok()?;
        let vertices = usize::try_from(domain.last_rank() + 1).ok()?;
        Some((ends, self.plan.graph.draw(vertices, total, &needs, self.rng)))
    }

    fn line(&mut self, slots: &Range<Slot>) -> Result<(), Slip> {
        for slot in slots.clone() {
            self.values[slot] = self.field(slot)?;
        }
        Ok(())
    }

    fn field(&mut self, slot: Slot) -> Result<Value, Slip> {
        let field = &self.syntax.fields[slot];
        let sizes = field.dimensions().into_iter().map(|size| count(size, &self.values));
        let sizes = sizes.collect::<Result<Vec<_>, _>>()?;
        let total = sizes.iter().copied().fold(1, usize::saturating_mul);
        if total == 0 {
            return Ok(Value::List(Vec::new()));
        }
        self.spend(slot, total, field.span)?;
        if field.has_positions {
            return self.list_by_position(slot, total).map(Value::List);
        }
        let mut domain = Domain::to_generate(&field.cell.ranges, &self.values)?;
        if self.plan.is_narrow {
            domain = favourites::cells(self.syntax, slot, &domain, &self.values).unwrap_or(domain);
        }
        Ok(match &field.shape {
            Shape::Single => Value::Number(self.single(slot, &domain)),
            Shape::List(_) => Value::List(self.list(slot, &domain, total)),
            Shape::Text(text) => self.text(slot, text, &domain)?,
            Shape::Texts(_, text) => {
                let texts = (0..total).map(|_| self.text(slot, text, &domain));
                Value::Table(texts.collect::<Result<_, _>>()?)
            }
            Shape::Grid { .. } => {
                let rows = self.grid(slot, &domain, sizes[0], sizes[1]);
                Value::Table(rows.into_iter().map(Value::List).collect())
            }
        })
    }

    fn single(&mut self, slot: Slot, domain: &Domain) -> i64 {
        if let Some(&(_, rank)) = self.ends.iter().find(|(end, _)| *end == slot) {
            return domain.at(rank as i128);
        }
        let wanted = match self.roles.of_slot[slot] {
            // It costs no bytes, so it may be large in a small case.
            Role::UpperBound if self.plan.scale == Scale::Small && self.rng.u8(..6) == 0 => {
                self.number(slot, domain, self.place)
            }
            Role::Parameter | Role::Data => self.number(slot, domain, self.place),
            role => return self.size(slot, role, domain),
        };
        self.budget.afford(slot, wanted, domain, &self.values, self.plan.is_balanced)
    }

    fn size(&mut self, slot: Slot, role: Role, domain: &Domain) -> i64 {
        let wanted = self.plan.size(slot, role, domain, self.last_size, self.rng);
        self.last_size =
            self.budget.afford(slot, wanted, domain, &self.values, self.plan.is_balanced);
        self.last_size
    }

    fn number(&mut self, slot: Slot, domain: &Domain, place: Place) -> i64 {
        let number = match self.favourite(slot) {
            Some(Value::Number(favourite)) if domain.contains(favourite) => favourite,
            _ => self.plan.styles[slot].draw(domain, place, &self.earlier_numbers, self.rng),
        };
        remember(&mut self.earlier_numbers, number, self.rng);
        self.own_items.add(self.syntax, slot, || Value::Number(number));
        number
    }

    fn favourite(&mut self, slot: Slot) -> Option<Value> {
        let style = self.plan.styles[slot];
        favourites::item(self.syntax, slot, style, &self.values, &self.own_items, self.rng)
    }

    fn list(&mut self, slot: Slot, domain: &Domain, total: usize) -> Vec<i64> {
        (0..total).map(|index| self.number(slot, domain, Place { index, total })).collect()
    }

    fn list_by_position(&mut self, slot: Slot, total: usize) -> Result<Vec<i64>, Slip> {
        let mut numbers = Vec::new();
        for index in 0..total {
            self.values[slot] = Value::Number(index as i64 + 1);
            let domain = Domain::to_generate(&self.syntax.fields[slot].cell.ranges, &self.values)?;
            numbers.push(self.number(slot, &domain, Place { index, total }));
        }
        Ok(numbers)
    }

    fn grid(&mut self, slot: Slot, domain: &Domain, height: usize, width: usize) -> Vec<Vec<i64>> {
        let is_map = domain.last_rank() < MOST_MAP_VALUES;
        let mut palette: Vec<_> = match is_map {
            true => (0..=domain.last_rank()).map(|rank| domain.at(rank)).collect(),
            false => vec![domain.last(), domain.first()],
        };
        // A start or an exit is put in afterwards, as often as its rule says.
        let reserved = reserved_values(self.syntax, slot);
        palette.retain(|value| !reserved.contains(value));
        let is_amounts = !is_map && !self.plan.is_extreme && self.rng.u8(..4) > 0;
        if palette.is_empty() || is_amounts || (self.plan.grid.is_plain() && reserved.is_empty()) {
            let cells = self.list(slot, domain, height * width);
            let mut rows: Vec<_> = cells.chunks(width).map(<[i64]>::to_vec).collect();
            if self.rng.bool() {
                // Numbers that rise then do so along one long winding path.
                rows.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
            }
            return rows;
        }
        self.plan.grid.draw(height, width, &palette, self.rng)
    }

    fn text(&mut self, slot: Slot, text: &Text, letters: &Domain) -> Result<Value, Slip> {
        let lengths = Domain::to_generate(std::slice::from_ref(&text.length), &self.values)?;
        if let Some(favourite) = self.favourite(slot) {
            if lengths.contains(favourite.len() as i64) {
                self.spend(slot, favourite.len(), text.length.span())?;
                return Ok(favourite);
            }
        }
        let style = self.plan.styles[slot];
        let is_short = self.place.total > 1 && style.flag(2) && !self.plan.is_extreme;
        let length = match is_short {
            true => {
                let short = lengths.at(self.rng.i128(0..=3));
                self.budget.afford(slot, short, &lengths, &self.values, self.plan.is_balanced)
            }
            false => self.size(slot, Role::Size, &lengths),
        };
        let length = usize::try_from(length).unwrap_or_default();
        self.spend(slot, length, text.length.span())?;
        let made = match &text.pattern {
            Some(pattern) => pattern.generate(self.rng, length),
            None => texts::draw(style, letters, length, &self.earlier_texts, self.rng),
        };
        if !lengths.contains(made.len() as i64) {
            return text.length.span().slip("no text of this length was found");
        }
        remember(&mut self.earlier_texts, made.clone(), self.rng);
        self.own_items.add(self.syntax, slot, || Value::List(made.clone()));
        Ok(Value::List(made))
    }
}

fn remember<T>(earlier: &mut Vec<T>, item: T, rng: &mut Rng) {
    if earlier.len() < REMEMBERED {
        earlier.push(item);
    } else {
        earlier[rng.usize(..REMEMBERED)] = item;
    }
}
