//! Counting subsets. An order has at most ten dishes, so every combination within it can be listed.
//! The dishes are sorted first, so that a combination is spelled alike in every order. For each
//! size of course, the most ordered combinations win, if at least two customers had them.
//!
//! O(n d 2^d) and the sorting of the answer, for n orders of up to d dishes.

use std::collections::{HashMap, HashSet};

use crate::toolbox::{arguments, Dice};

pub fn solution(orders: Vec<String>, course: Vec<usize>) -> Vec<String> {
    let mut times_ordered: HashMap<String, u32> = HashMap::new();
    for order in &orders {
        for combination in combinations_in(order) {
            *times_ordered.entry(combination).or_default() += 1;
        }
    }

    let mut most_for_size = [0; 11];
    for (combination, &times) in &times_ordered {
        let size = combination.len();
        most_for_size[size] = most_for_size[size].max(times);
    }

    let mut menu = Vec::new();
    for (combination, times) in times_ordered {
        let size = combination.len();
        if course.contains(&size) && times >= 2 && times == most_for_size[size] {
            menu.push(combination);
        }
    }
    menu.sort();
    menu
}

/// Every subset of the dishes, each in alphabetical order.
fn combinations_in(order: &str) -> Vec<String> {
    let mut dishes: Vec<char> = order.chars().collect();
    dishes.sort();
    let mut combinations = vec![String::new()];
    for dish in dishes {
        for mut combination in combinations.clone() {
            combination.push(dish);
            combinations.push(combination);
        }
    }
    combinations
}

pub fn promise(orders: Vec<String>, course: Vec<usize>) -> Result<(), String> {
    for order in &orders {
        let dishes: HashSet<char> = order.chars().collect();
        if dishes.len() < order.len() {
            return Err("an order has the same dish twice".into());
        }
    }
    if solution(orders, course).is_empty() {
        return Err("no course can be made".into());
    }
    Ok(())
}

pub fn generate(dice: &mut Dice) -> String {
    let longest = dice.size(2..=10);
    let mut dishes: Vec<char> = ('A'..='Z').collect();
    dice.shuffle(&mut dishes);
    // A short list of dishes makes the orders overlap and the counts tie.
    dishes.truncate(longest + dice.pick(&[0, 1, 2, 4, 8, 16]));
    let shortest = dice.pick(&[2, 2, longest]);

    loop {
        let mut orders: Vec<String> = Vec::new();
        for _ in 0..dice.size(2..=20) {
            dice.shuffle(&mut dishes);
            let length = dice.roll(shortest..=longest);
            orders.push(dishes[..length].iter().collect());
        }
        let mut course: Vec<usize> = (2..=10).collect();
        dice.shuffle(&mut course);
        course.truncate(dice.size(1..=9));
        course.sort();
        if promise(orders.clone(), course.clone()).is_ok() {
            return arguments![orders, course];
        }
    }
}
