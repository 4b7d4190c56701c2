//! Dynamic programming over sets of users, each kept as a bit mask. The patterns are taken in turn,
//! and each adds one user that it matches and that is not yet in the set. Different orders of
//! choice lead to the same mask, so they are counted once.
//!
//! O(2^n n m), for n users and m patterns.

use std::collections::HashSet;

use crate::toolbox::{arguments, Dice};

pub fn solution(user_id: Vec<String>, banned_id: Vec<String>) -> usize {
    let mut ban_lists = HashSet::from([0_u32]);
    for pattern in &banned_id {
        let mut longer_lists = HashSet::new();
        for banned in ban_lists {
            for (index, user) in user_id.iter().enumerate() {
                let bit = 1 << index;
                if banned & bit == 0 && matches(pattern, user) {
                    longer_lists.insert(banned | bit);
                }
            }
        }
        ban_lists = longer_lists;
    }
    ban_lists.len()
}

fn matches(pattern: &str, user: &str) -> bool {
    let mut pairs = pattern.chars().zip(user.chars());
    pattern.len() == user.len() && pairs.all(|(shown, letter)| shown == '*' || shown == letter)
}

pub fn promise(user_id: Vec<String>, banned_id: Vec<String>) -> Result<(), String> {
    if banned_id.iter().any(|pattern| !pattern.contains('*')) {
        return Err("a banned id has no star".into());
    }
    if solution(user_id, banned_id) == 0 {
        return Err("the banned ids cannot each have a user of their own".into());
    }
    Ok(())
}

/// The ids are alike, so that a pattern made from one of them often matches others too.
pub fn generate(dice: &mut Dice) -> String {
    let user_count = dice.size(1..=8);
    let letters = dice.pick(&["ab", "a1", "abc", "az09"]);
    let shortest = dice.roll(1..=8);
    let mut longest = (shortest + dice.pick(&[0, 0, 1, 2])).min(8);
    if user_count > 1 << longest {
        // Two letters make too few ids that are so short.
        longest = 3;
    }
    let mut user_id = Vec::new();
    while user_id.len() < user_count {
        let length = dice.roll(shortest..=longest);
        let user = dice.word(length, letters);
        if !user_id.contains(&user) {
            user_id.push(user);
        }
    }
    let star_percent = dice.pick(&[30, 60, 80, 90, 100]);
    let mut banned_id = Vec::new();
    for user in &user_id[..dice.roll(1..=user_count)] {
        banned_id.push(masked(dice, user, star_percent));
    }
    dice.shuffle(&mut user_id);
    arguments![user_id, banned_id]
}

fn masked(dice: &mut Dice, user: &str, star_percent: usize) -> String {
    let sure_star = dice.roll(0..=user.len() - 1);
    let mut pattern = String::new();
    for (index, letter) in user.char_indices() {
        let is_hidden = index == sure_star || dice.percent(star_percent);
        pattern.push(if is_hidden { '*' } else { letter });
    }
    pattern
}
