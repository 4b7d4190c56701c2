//! Simulation of an LRU cache as a queue, with the least recently used city at the front. A city
//! that is asked for goes to the back, and the front is dropped if the cache is then too full. That
//! order of steps also suits a cache of size 0.
//!
//! O(n c), for n cities and a cache of size c.

use std::collections::VecDeque;

use crate::toolbox::{arguments, Dice};

const HIT_TIME: u32 = 1;
const MISS_TIME: u32 = 5;

pub fn solution(cache_size: usize, cities: Vec<String>) -> u32 {
    let mut cache = VecDeque::new();
    let mut time = 0;
    for mut city in cities {
        city.make_ascii_lowercase();
        if let Some(place) = cache.iter().position(|cached| *cached == city) {
            cache.remove(place);
            time += HIT_TIME;
        } else {
            time += MISS_TIME;
        }
        cache.push_back(city);
        if cache.len() > cache_size {
            cache.pop_front();
        }
    }
    time
}

/// The cities are about as many as the cache holds, so that it matters which one is dropped.
pub fn generate(dice: &mut Dice) -> String {
    let greatest_size = dice.size(1..=30);
    let any_size = dice.roll(0..=greatest_size);
    let cache_size = dice.pick(&[any_size, greatest_size]);
    let least_count = dice.pick(&[1, 2 * cache_size + 1]);
    let count = dice.size(least_count..=100_000);
    let letters = dice.pick(&["abc", "abcdefghijklmnopqrstuvwxyz"]);
    let longest = dice.size(1..=20);

    let mut names = Vec::new();
    for _ in 0..cache_size + dice.pick(&[1, 1, 2, cache_size + 1, count]) {
        let length = dice.roll(1..=longest);
        names.push(dice.word(length, letters));
    }
    let capital_percent = dice.pick(&[0, 20, 50]);
    let mut cities = Vec::new();
    for _ in 0..count {
        let name = dice.pick(&names);
        cities.push(with_capitals(dice, &name, capital_percent));
    }
    arguments![cache_size, cities]
}

fn with_capitals(dice: &mut Dice, name: &str, percent: usize) -> String {
    let mut spelling = String::new();
    for letter in name.chars() {
        spelling.push(if dice.percent(percent) { letter.to_ascii_uppercase() } else { letter });
    }
    spelling
}
