//! What each field does in its description, as far as the form of the description shows.

use super::budget::SumBounds;
use crate::domain::Domain;
use crate::expression::Slot;
use crate::size::Estimate;
use crate::syntax::{Block, Shape, Syntax};

/// What a field does in its description.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It counts test cases.
    TestCount,
    GridSide,
    /// Any other count or length.
    Size,
    /// The `n` of `1..n`, if it is no size.
    UpperBound,
    /// One number outside all blocks.
    Parameter,
    /// The numbers in lists, grids, texts and blocks.
    Data,
}

pub struct Roles {
    pub of_slot: Vec<Role>,
    /// By their index slots.
    pub test_case_blocks: Vec<Slot>,
    /// Those of them whose every row may be large in one input.
    pub stated_test_blocks: Vec<Slot>,
    pub sum_bounds: SumBounds,
    /// For each slot, the bytes of one number or letter.
    pub widths: Vec<usize>,
    pub has_graph: bool,
    pub has_map: bool,
}

impl Roles {
    pub fn of(syntax: &Syntax) -> Roles {
        let Estimate { test_case_blocks, widths, .. } = Estimate::of_whole(syntax, Domain::last);
        let holds_cases = |index: Slot| test_case_blocks.contains(&index);
        let role = |slot: Slot| {
            let blocks = || syntax.blocks();
            let counted = blocks().find(|it| it.times().is_some_and(|count| count.mentions(slot)));
            let is_in_rows = blocks().any(|it| it.slots.contains(&slot) && !holds_cases(it.index));
            let grids = syntax.fields.iter().filter(|it| matches!(it.shape, Shape::Grid { .. }));
            match syntax.fields[slot].shape {
                Shape::Single if counted.is_some_and(|it| holds_cases(it.index)) => Role::TestCount,
                Shape::Single if grids.flat_map(|it| it.sizes()).any(|it| it.mentions(slot)) => {
                    Role::GridSide
                }
                Shape::Single if syntax.is_size(slot) => Role::Size,
                Shape::Single if syntax.is_upper_bound(slot) => Role::UpperBound,
                Shape::Single if !is_in_rows => Role::Parameter,
                _ => Role::Data,
            }
        };
        let stated =
            syntax.blocks().filter(|it| holds_cases(it.index) && has_stated_count(syntax, it));
        Roles {
            stated_test_blocks: stated.map(|block| block.index).collect(),
            sum_bounds: SumBounds::of(syntax),
            widths,
            of_slot: (0..syntax.fields.len()).map(role).collect(),
            has_graph: syntax.blocks().any(|block| block.edge(syntax).is_some()),
            has_map: syntax.fields.iter().any(|it| matches!(it.shape, Shape::Grid { .. })),
            test_case_blocks,
        }
    }

    /// Whether an input can be large through many rows that each have sizes of their own.
    pub fn can_be_full(&self) -> bool {
        !self.stated_test_blocks.is_empty() || !self.sum_bounds.is_empty()
    }
}

/// A statement that gives no greatest number of tests may have only a few, whatever their sizes.
fn has_stated_count(syntax: &Syntax, block: &Block) -> bool {
    let is_stated = |slot: Slot| syntax.fields[slot].cell.ranges.iter().all(|it| it.high.is_some());
    block.times().is_some_and(|count| count.slots().into_iter().all(is_stated))
}
