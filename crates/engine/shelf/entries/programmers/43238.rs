//! Binary search on the answer. In a given time, an officer gets through that time divided by their
//! own, rounded down. The answer is the least time in which these add up to all the travellers.
//!
//! O(m log(n t)), for n travellers and m officers, of whom the fastest takes t minutes.

use std::collections::BTreeSet;

use crate::toolbox::{arguments, Dice};

const GREATEST_ANSWER: u64 = 10_u64.pow(15);

pub fn solution(n: u64, times: Vec<u64>) -> u64 {
    let fastest = times.iter().min().expect("there is an officer");
    let mut too_short = 0;
    let mut enough = fastest * n;
    while enough - too_short > 1 {
        let middle = too_short.midpoint(enough);
        if served_within(middle, &times) >= n {
            enough = middle;
        } else {
            too_short = middle;
        }
    }
    enough
}

fn served_within(minutes: u64, times: &[u64]) -> u64 {
    times.iter().map(|time| minutes / time).sum()
}

pub fn promise(n: u64, times: Vec<u64>) -> Result<(), String> {
    if served_within(GREATEST_ANSWER, &times) < n {
        return Err("the answer is over 10^15".into());
    }
    Ok(())
}

pub fn generate(dice: &mut Dice) -> String {
    let officers = dice.size(1..=100_000);
    let ceilings = [2 * officers + 5, 2 * officers + 30, 1_000_000, 1_000_000_000];
    let slowest = dice.pick(&ceilings);
    let mut different = BTreeSet::new();
    while different.len() < officers {
        // Fast officers beside very slow ones make a careless count of travellers overflow.
        let ceiling = if dice.percent(20) { dice.pick(&ceilings) } else { slowest };
        different.insert(dice.roll(1..=ceiling) as u64);
    }
    let mut times = Vec::from_iter(different);
    dice.shuffle(&mut times);
    let crowd = dice.size(1..=1_000_000_000);
    let travellers = if dice.percent(15) { dice.roll(1..=1_000_000_000) } else { crowd };
    arguments![served_within(GREATEST_ANSWER, &times).min(travellers as u64), times]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    let one_slow = Vec::from_iter((1..100_000).chain([1_000_000_000]));
    let all_slow = Vec::from_iter(999_900_001..=1_000_000_000);
    vec![
        ("one-slow-officer", arguments![1_000_000_000, one_slow]),
        ("all-slow-officers", arguments![1_000_000_000, all_slow]),
    ]
}
