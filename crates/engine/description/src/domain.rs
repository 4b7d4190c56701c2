//! The numbers that a cell may be, once its bounds are worked out.
//!
//! They may have gaps, as in `0..6 | 9` or `"A-Za-z"`. So they are chosen by rank: the first has
//! rank 0, the next rank 1, and so on.

use smallvec::SmallVec;

use crate::error::Slip;
use crate::evaluate::integer;
use crate::syntax::Bounds;
use crate::value::Value;

/// How far above its least an open count goes in a generated case. The real tests may be small, so
/// a program cannot be blamed for being slow on many.
pub const OPEN_COUNT: i64 = 9;

#[derive(Clone)]
pub struct Domain {
    /// At least one, and none is empty. Each of a million rows has its own, so they avoid the heap.
    ranges: SmallVec<[(i64, i64); 2]>,
}

impl Domain {
    /// All that is legal.
    pub fn legal(ranges: &[Bounds], values: &[Value]) -> Result<Domain, Slip> {
        Domain::new(ranges, values, i64::MAX)
    }

    /// All that may be generated.
    pub fn to_generate(ranges: &[Bounds], values: &[Value]) -> Result<Domain, Slip> {
        Domain::new(ranges, values, OPEN_COUNT)
    }

    fn new(bounds: &[Bounds], values: &[Value], open_count: i64) -> Result<Domain, Slip> {
        let mut ranges = SmallVec::new();
        for Bounds { low, high } in bounds {
            let least = integer(low, values)?;
            let greatest = match high {
                Some(high) => integer(high, values)?,
                None => least.max(0).saturating_add(open_count),
            };
            ranges.push((least, greatest));
        }
        let (least, greatest) = ranges[0];
        ranges.retain(|(least, greatest)| least <= greatest);
        if ranges.is_empty() {
            return bounds[0].span().slip(format!("the range {least}..{greatest} is empty"));
        }
        Ok(Domain { ranges })
    }

    /// The numbers that are in `other` too, if there are any.
    pub fn within(&self, other: &Domain) -> Option<Domain> {
        let mut ranges = SmallVec::new();
        for &(low, high) in &self.ranges {
            let overlaps = other.ranges.iter().map(|it| (low.max(it.0), high.min(it.1)));
            ranges.extend(overlaps.filter(|(low, high)| low <= high));
        }
        (!ranges.is_empty()).then_some(Domain { ranges })
    }

    pub fn ranges(&self) -> &[(i64, i64)] {
        &self.ranges
    }

    pub fn contains(&self, number: i64) -> bool {
        self.ranges.iter().any(|&(low, high)| low <= number && number <= high)
    }

    pub fn first(&self) -> i64 {
        self.at(0)
    }

    pub fn last(&self) -> i64 {
        self.at(self.last_rank())
    }

    pub fn last_rank(&self) -> i128 {
        self.ranges.iter().map(|&range| size(range)).sum::<i128>() - 1
    }

    /// A rank past either end gives that end.
    pub fn at(&self, rank: i128) -> i64 {
        let mut rank = rank.max(0);
        for &range in &self.ranges {
            if rank < size(range) {
                return (i128::from(range.0) + rank) as i64;
            }
            rank -= size(range);
        }
        self.ranges[self.ranges.len() - 1].1
    }

    pub fn nearest(&self, number: i64) -> i64 {
        let candidates = self.ranges.iter().map(|&(low, high)| number.clamp(low, high));
        candidates.min_by_key(|it| (it.abs_diff(number), *it < 0)).unwrap_or(number)
    }

    /// The rank of the nearest.
    pub fn rank_of(&self, number: i64) -> i128 {
        let number = self.nearest(number);
        let mut rank = 0;
        for &(low, high) in &self.ranges {
            if (low..=high).contains(&number) {
                return rank + i128::from(number) - i128::from(low);
            }
            rank += size((low, high));
        }
        rank
    }
}

fn size((low, high): (i64, i64)) -> i128 {
    i128::from(high) - i128::from(low) + 1
}
