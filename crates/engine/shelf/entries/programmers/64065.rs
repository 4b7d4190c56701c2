//! Each set is a prefix of the tuple. So, with the sets in order of size, each has one element that
//! the one before it lacks, and that element is the next of the tuple.
//!
//! O(n), for a text of n characters.

use std::collections::HashSet;

use crate::toolbox::{arguments, Dice};

pub fn solution(s: String) -> Vec<usize> {
    let mut sets = read_sets(&s).expect("the promise is that the text lists sets");
    sets.sort_by_key(Vec::len);
    let mut tuple = Vec::new();
    let mut seen = HashSet::new();
    for set in sets {
        for element in set {
            if seen.insert(element) {
                tuple.push(element);
            }
        }
    }
    tuple
}

fn read_sets(text: &str) -> Option<Vec<Vec<usize>>> {
    let inside = text.strip_prefix("{{")?.strip_suffix("}}")?;
    inside.split("},{").map(read_set).collect()
}

fn read_set(text: &str) -> Option<Vec<usize>> {
    text.split(',').map(read_element).collect()
}

fn read_element(text: &str) -> Option<usize> {
    let element = text.parse().ok()?;
    if text.starts_with('0') || element > 100_000 {
        return None;
    }
    Some(element)
}

pub fn promise(s: String) -> Result<(), String> {
    let mut sets = read_sets(&s).ok_or("the text is not a set of sets of numbers in 1..100000")?;
    if sets.len() > 500 {
        return Err("the tuple has more than 500 elements".into());
    }
    sets.sort_by_key(Vec::len);
    let mut previous = HashSet::new();
    for set in sets {
        let elements: HashSet<usize> = set.iter().copied().collect();
        if elements.len() != set.len() {
            return Err("a set repeats an element".into());
        }
        if elements.len() != previous.len() + 1 || !elements.is_superset(&previous) {
            return Err("the sets are not the prefixes of one tuple".into());
        }
        previous = elements;
    }
    Ok(())
}

pub fn generate(dice: &mut Dice) -> String {
    let length = dice.size(1..=500);
    let greatest = dice.pick(&[9, 25, 1000, 100_000]).max(length);
    let mut tuple = Vec::new();
    while tuple.len() < length {
        // The number of digits varies, so that one element is often a part of another's text.
        let ceiling = dice.pick(&[12.min(greatest), greatest, greatest]);
        let element = if dice.percent(5) { greatest } else { dice.roll(1..=ceiling) };
        if !tuple.contains(&element) {
            tuple.push(element);
        }
    }
    let mut sets = Vec::new();
    for size in 1..=length {
        let mut set: Vec<String> = tuple[..size].iter().map(usize::to_string).collect();
        dice.shuffle(&mut set);
        sets.push(set.join(","));
    }
    dice.shuffle(&mut sets);
    arguments![["{{", &sets.join("},{"), "}}"].concat()]
}
