//! Skills outside the required order do not matter, so they are dropped from a tree. The tree is
//! possible if what remains is a beginning of that order, even an empty one.
//!
//! O(n k²), for n trees and k skills.

use crate::toolbox::{arguments, Dice};

pub fn solution(skill: String, skill_trees: Vec<String>) -> u32 {
    let mut possible_trees = 0;
    for mut tree in skill_trees {
        tree.retain(|learned| skill.contains(learned));
        if skill.starts_with(&tree) {
            possible_trees += 1;
        }
    }
    possible_trees
}

/// Each tree starts as a possible one. Some then have two skills swapped, or one left out.
pub fn generate(dice: &mut Dice) -> String {
    let mut alphabet: Vec<char> = ('A'..='Z').collect();
    dice.shuffle(&mut alphabet);
    let most_required = dice.size(1..=26);
    let any_count = dice.roll(1..=most_required);
    let (required, free) = alphabet.split_at(dice.pick(&[most_required, any_count]));

    let count = dice.size(1..=20);
    let mut skill_trees = Vec::new();
    while skill_trees.len() < count {
        let mut tree = possible_tree(dice, required, free);
        if tree.len() >= 2 && dice.percent(50) {
            spoil(dice, &mut tree);
        }
        if tree.len() >= 2 {
            skill_trees.push(String::from_iter(tree));
        }
    }
    arguments![String::from_iter(required), skill_trees]
}

fn possible_tree(dice: &mut Dice, required: &[char], free: &[char]) -> Vec<char> {
    let mut tree = required[..dice.roll(0..=required.len())].to_vec();
    let most_free = dice.size(2..=26).min(free.len());
    for &skill in &free[..dice.roll(0..=most_free)] {
        tree.insert(dice.roll(0..=tree.len()), skill);
    }
    tree
}

fn spoil(dice: &mut Dice, tree: &mut Vec<char>) {
    let last = tree.len() - 1;
    let position = dice.roll(0..=last);
    if dice.percent(50) {
        tree.swap(position, dice.roll(0..=last));
    } else {
        tree.remove(position);
    }
}
