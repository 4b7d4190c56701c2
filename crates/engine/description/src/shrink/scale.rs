//! The same input on a smaller scale, by which the judge sees how a program's time grows.
//!
//! A shrinker wants any smaller input. This wants one that is as like the original as can be, so all
//! the sizes fall together, and the start of each list is kept.

use studylog_base::Scaled;

use super::fit::fit;
use super::level::Level;
use super::lower::{amounts, LARGE_AMOUNT};
use crate::expression::Slot;
use crate::print::print;
use crate::read::read;
use crate::syntax::{Block, Shape, Syntax};
use crate::value::{Columns, Value};

/// In an input with no larger size than this, a large amount is likelier to be what takes the time.
const SMALL_SIZE: i64 = 10;

/// What happens to numbers such as vertices, when the `n` of their `1..n` falls.
#[derive(Clone, Copy, PartialEq)]
enum Labels {
    /// Each keeps its share of `n`. That suits ranges, but can give a graph a loop or a double edge.
    Squeezed,
    /// Edges are contracted, so that a tree stays a tree.
    Contracted,
    /// The `n` stays as it is.
    Kept,
}

type Sizes = Vec<(String, i64)>;

/// Versions that are legal but for a promise, the most faithful first. `share` is less than 1.
pub fn scaled(
    syntax: &Syntax,
    values: Vec<Value>,
    share: f64,
) -> impl Iterator<Item = Scaled> + '_ {
    let level = Level { syntax, statements: &syntax.statements };
    let largest = |slots: &[Slot]| {
        slots.iter().flat_map(|&slot| values[slot].cells()).map(i64::saturating_abs).max()
    };
    let all_slots = 0..values.len();
    let counts = Vec::from_iter(all_slots.clone().filter(|&slot| syntax.is_size(slot)));
    let texts = all_slots.filter(|&slot| matches!(syntax.fields[slot].shape, Shape::Text(_)));
    let longest_text = texts.flat_map(|slot| values[slot].lists()).map(|it| it.len() as i64).max();
    let goes_by_amounts = match largest(&counts).max(longest_text) {
        Some(size) => size <= SMALL_SIZE && largest(&amounts(syntax)) >= Some(LARGE_AMOUNT),
        None => true,
    };

    [Labels::Squeezed, Labels::Contracted, Labels::Kept].into_iter().filter_map(move |labels| {
        let mut values = values.clone();
        let sizes = if goes_by_amounts {
            scale_amounts(syntax, &mut values, share)?
        } else {
            let sizes = level.scale(&mut values, share, labels)?;
            fit(syntax, &syntax.statements, &mut values)?;
            sizes
        };
        let input = print(syntax, values);
        let is_legal = read(syntax, &input).is_ok_and(|values| print(syntax, values) == input);
        (is_legal && !sizes.is_empty()).then_some(Scaled { input, sizes })
    })
}

/// It rounds away from zero, so that nothing vanishes.
fn part_of(number: i64, share: f64) -> i64 {
    number.signum() * (number.unsigned_abs() as f64 * share).ceil() as i64
}

/// Names every amount that has fallen, since any of them may be what takes the time.
fn scale_amounts(syntax: &Syntax, values: &mut [Value], share: f64) -> Option<Sizes> {
    let slots = amounts(syntax);
    let largest_in = |value: &Value| value.cells().map(i64::saturating_abs).max();
    let before = Vec::from_iter(slots.iter().map(|&slot| largest_in(&values[slot])));
    for &slot in &slots {
        for cell in values[slot].cells_mut() {
            *cell = part_of(*cell, share);
        }
    }
    // An amount that was at its lower bound goes back there, and so has not fallen.
    fit(syntax, &syntax.statements, values)?;

    let mut sizes = Sizes::new();
    for (&slot, before) in slots.iter().zip(before) {
        let Some(amount) = largest_in(&values[slot]) else { continue };
        if Some(amount) < before {
            let name = &syntax.fields[slot].name;
            let is_single = values[slot].number().is_some();
            sizes.push((if is_single { name.clone() } else { format!("max({name})") }, amount));
        }
    }
    Some(sizes)
}

impl Level<'_> {
    fn scale(self, values: &mut [Value], share: f64, labels: Labels) -> Option<Sizes> {
        let mut sizes = Sizes::new();
        // Of several test cases, each is scaled, and their number stays.
        let tests = Vec::from_iter(self.blocks().filter(|block| self.inside(block).has_a_size()));
        for block in &tests {
            sizes.extend(self.scale_rows(block, values, share, labels)?);
        }
        let counts_tests =
            |slot| tests.iter().any(|block| block.times().is_some_and(|it| it.mentions(slot)));

        let own_slots = Vec::from_iter(self.own_slots().filter(|&slot| !counts_tests(slot)));
        let before = Vec::from_iter(own_slots.iter().map(|&slot| self.size_in(slot, values)));
        for (&slot, &size) in own_slots.iter().zip(&before) {
            // Contracting edges has lowered their number already.
            if let Some(size) = size.filter(|_| self.size_in(slot, values) == size) {
                self.resize(slot, values, size, part_of(size, share), labels)?;
            }
        }
        for (&slot, size_before) in own_slots.iter().zip(before) {
            let size = self.size_in(slot, values);
            let name = &self.syntax.fields[slot].name;
            match size {
                Some(_) if size == size_before => {}
                Some(size) if values[slot].number().is_some() => sizes.push((name.clone(), size)),
                Some(length) => sizes.push((format!("len({name})"), length)),
                None => {}
            }
        }
        Some(sizes)
    }

    fn inside<'b>(self, block: &'b Block) -> Level<'b>
    where
        Self: 'b,
    {
        Level { syntax: self.syntax, statements: &block.body }
    }

    fn has_a_size(self) -> bool {
        self.own_slots().any(|slot| self.syntax.is_size(slot))
    }

    /// The value of a count, or the length of a text.
    fn size_in(self, slot: Slot, values: &[Value]) -> Option<i64> {
        if matches!(self.syntax.fields[slot].shape, Shape::Text(_)) {
            return Some(values[slot].len() as i64);
        }
        let is_count = self.syntax.is_size(slot) || self.syntax.is_upper_bound(slot);
        values[slot].number().filter(|&count| is_count && count > 0)
    }

    /// Returns the sizes of the largest row.
    fn scale_rows(
        self,
        block: &Block,
        values: &mut [Value],
        share: f64,
        labels: Labels,
    ) -> Option<Sizes> {
        let old = Columns::take_from(values, &block.slots);
        let mut scaled = Columns::empty(&block.slots);
        let mut largest = Sizes::new();
        for row in 0..old.rows() {
            old.load_row(row, values);
            largest = largest.max(self.inside(block).scale(values, share, labels)?);
            scaled.push_row(values);
        }
        scaled.put_into(values);
        Some(largest)
    }

    fn resize(
        self,
        slot: Slot,
        values: &mut [Value],
        old: i64,
        new: i64,
        labels: Labels,
    ) -> Option<()> {
        let is_kept = |index: usize| index < new as usize;
        if values[slot].number().is_none() {
            values[slot].retain(is_kept);
            return Some(());
        }
        if self.syntax.is_upper_bound(slot) {
            match labels {
                Labels::Kept => return Some(()),
                Labels::Contracted => {
                    let block = self.blocks().find(|block| block.edge(self.syntax).is_some())?;
                    let edges = values[block.slots.start].len();
                    let lost = edges.min((old - new) as usize);
                    return self.contract(block, values, &(edges - lost..edges));
                }
                Labels::Squeezed => {
                    for field in self.labels(slot) {
                        for label in values[field].cells_mut() {
                            *label = part_of(*label, new as f64 / old as f64).min(new);
                        }
                    }
                }
            }
        }
        self.keep(slot, values, &is_kept, (old - new) as usize)
    }
}
