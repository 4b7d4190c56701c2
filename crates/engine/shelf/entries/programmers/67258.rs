//! A sliding window. Its end moves on by one gem at a time. Its start then moves past every gem
//! that occurs again within the window. The answer is the first of the shortest windows with every
//! kind.
//!
//! O(n), for n gems.

use std::collections::{HashMap, HashSet};

use crate::toolbox::{arguments, Dice};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn solution(gems: Vec<String>) -> Vec<usize> {
    let kinds: HashSet<&String> = gems.iter().collect();
    let mut last_place_of = HashMap::new();
    let (mut best_start, mut best_end) = (0, gems.len() - 1);
    let mut start = 0;
    for (end, gem) in gems.iter().enumerate() {
        last_place_of.insert(gem, end);
        while last_place_of[&gems[start]] > start {
            start += 1;
        }
        let has_every_kind = last_place_of.len() == kinds.len();
        if has_every_kind && end - start < best_end - best_start {
            (best_start, best_end) = (start, end);
        }
    }
    vec![best_start + 1, best_end + 1]
}

pub fn generate(dice: &mut Dice) -> String {
    let count = dice.size(1..=50_000) + dice.size(0..=50_000);
    let kind_count = dice.pick(&[3, 4, 5, count.isqrt(), count.div_ceil(2)]);
    let letters = dice.pick(&["AB", LETTERS]);
    let mut kinds = Vec::new();
    for _ in 0..kind_count {
        let length = dice.roll(1..=10);
        kinds.push(dice.word(length, letters));
    }
    let gems: Vec<String> = (0..count).map(|_| dice.pick(&kinds)).collect();
    arguments![gems]
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    let mut rare_ends = vec!["A".to_string(); 100_000];
    rare_ends[0] = "B".to_string();
    rare_ends[99_999] = "C".to_string();

    let mut dice = Dice::new(1, None);
    let half: Vec<String> = (0..50_000).map(|_| dice.word(10, LETTERS)).collect();
    let each_twice = [half.clone(), half].concat();
    vec![("rare-ends", arguments![rare_ends]), ("each-twice", arguments![each_twice])]
}
