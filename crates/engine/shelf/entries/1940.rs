//! Two pointers on the sorted materials. If the smallest and the largest add up to too little, the
//! smallest has no partner at all, and if to too much, the largest has none. So every step settles
//! at least one end.
//!
//! O(n log n).

use std::cmp::Ordering;

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> u32 {
    let material_count = input.read();
    let target: u32 = input.read();
    let mut materials: Vec<u32> = input.list(material_count);
    materials.sort_unstable();

    let mut pairs = 0;
    let mut left = 0;
    let mut right = material_count - 1;
    while left < right {
        let sum = materials[left] + materials[right];
        match sum.cmp(&target) {
            Ordering::Less => left += 1,
            Ordering::Greater => right -= 1,
            Ordering::Equal => {
                pairs += 1;
                left += 1;
                right -= 1;
            }
        }
    }
    pairs
}

/// A random target is nearly always beyond any two materials. Here almost all of them pair up, and
/// the one in the middle must not pair with itself.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let materials = spaced((85_001..=100_000).rev());
    vec![("many-pairs", format!("15000\n185002\n{materials}\n"))]
}
