//! Comparison of sorted lists. The wanted amounts add up to ten, so ten days are right only if they
//! offer exactly the shopping list, in some order. Sorting both takes the order away.
//!
//! O(n), for n days, since each sort is of only ten products.

use crate::toolbox::{arguments, Dice};

const MEMBERSHIP_DAYS: usize = 10;

pub fn solution(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> u32 {
    let mut shopping_list = Vec::new();
    for (product, amount) in want.iter().zip(number) {
        shopping_list.extend(vec![product; amount]);
    }
    shopping_list.sort_unstable();

    let mut days_to_join = 0;
    for days in discount.windows(MEMBERSHIP_DAYS) {
        let mut offered: Vec<&String> = days.iter().collect();
        offered.sort_unstable();
        if offered == shopping_list {
            days_to_join += 1;
        }
    }
    days_to_join
}

/// Random days almost never match, so the discounts repeat the shopping list, with a few changes.
pub fn generate(dice: &mut Dice) -> String {
    let kinds = dice.roll(1..=MEMBERSHIP_DAYS);
    let products: Vec<String> = (0..kinds).map(|_| random_product(dice)).collect();
    let shopping_list: Vec<String> = (0..MEMBERSHIP_DAYS).map(|_| dice.pick(&products)).collect();

    let mut want = Vec::new();
    let mut number = Vec::new();
    for product in &shopping_list {
        if !want.contains(product) {
            want.push(product.clone());
            number.push(shopping_list.iter().filter(|&other| other == product).count());
        }
    }

    let days = dice.size(MEMBERSHIP_DAYS..=100_000);
    let mut discount: Vec<String> = shopping_list.into_iter().cycle().take(days).collect();
    let most_changes = dice.pick(&[1, 2, days / 5]);
    for _ in 0..dice.roll(0..=most_changes) {
        let day = dice.roll(0..=days - 1);
        discount[day] = if dice.percent(50) { dice.pick(&want) } else { random_product(dice) };
    }
    arguments![want, number, discount]
}

fn random_product(dice: &mut Dice) -> String {
    let length = dice.pick(&[1, 1, 2, 3, 5, 12]);
    let letters = dice.pick(&["ab", "abcdefghijklmnopqrstuvwxyz"]);
    dice.word(length, letters)
}
