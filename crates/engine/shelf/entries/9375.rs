//! Counting by the product rule. From a kind with c items, an outfit takes one item or none, which
//! makes c + 1 choices whatever it takes from the other kinds. The product counts every outfit, and
//! also the choice of nothing at all, which is taken off.
//!
//! O(n log n) for each test.

use std::collections::BTreeMap;

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    lines((0..test_count).map(|_| count_outfits(input)))
}

fn count_outfits(input: &mut Input) -> u64 {
    let item_count: usize = input.read();
    let mut items_of_kind: BTreeMap<&str, u64> = BTreeMap::new();
    for _ in 0..item_count {
        let _name = input.word();
        let kind = input.word();
        *items_of_kind.entry(kind).or_default() += 1;
    }

    let mut outfits = 1;
    for items in items_of_kind.into_values() {
        outfits *= items + 1;
    }
    outfits - 1
}
