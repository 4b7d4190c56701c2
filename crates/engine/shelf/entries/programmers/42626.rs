//! Simulation with two queues in place of a heap. One holds the original foods, sorted. The other
//! holds the mixtures, and is sorted by itself, since no mixture is milder than the one before it.
//! So the mildest food is always at the front of one of them.
//!
//! O(n log n), for n foods.

use std::collections::VecDeque;

use crate::toolbox::{arguments, Dice};

pub fn solution(mut scoville: Vec<u64>, k: u64) -> i32 {
    scoville.sort_unstable();
    let mut originals = VecDeque::from(scoville);
    let mut mixtures = VecDeque::new();
    let mut mixings = 0;
    while let Some(mildest) = take_mildest(&mut originals, &mut mixtures) {
        if mildest >= k {
            break;
        }
        let Some(second) = take_mildest(&mut originals, &mut mixtures) else {
            return -1;
        };
        mixtures.push_back(mildest + 2 * second);
        mixings += 1;
    }
    mixings
}

fn take_mildest(originals: &mut VecDeque<u64>, mixtures: &mut VecDeque<u64>) -> Option<u64> {
    match (originals.front(), mixtures.front()) {
        (Some(original), Some(mixture)) if mixture < original => mixtures.pop_front(),
        (Some(_), _) => originals.pop_front(),
        (None, _) => mixtures.pop_front(),
    }
}

/// The goal is mostly in scale with the foods, so that the mixing stops at any stage.
pub fn generate(dice: &mut Dice) -> String {
    let count = dice.size(2..=1_000_000);
    let spiciest = dice.pick(&[2, 10, 100, 1_000_000]);
    let scoville: Vec<usize> = (0..count).map(|_| dice.roll(0..=spiciest)).collect();
    let reach = dice.pick(&[1, 3, count, 4 * count]);
    let k = dice.roll(0..=reach * spiciest).min(1_000_000_000);
    arguments![scoville, k]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    let mut dice = Dice::new(1, None);
    let varied: Vec<usize> = (0..1_000_000).map(|_| dice.roll(0..=1_000_000)).collect();
    vec![
        ("most-mixing", arguments![varied, 1_000_000_000]),
        // Two foods of 729,000,000 mix to more than 32 signed bits can hold.
        ("huge-mixture", arguments![vec![1_000_000; 128], 1_000_000_000]),
    ]
}
