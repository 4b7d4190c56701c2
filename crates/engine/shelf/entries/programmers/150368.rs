//! There are at most 4^7 ways to give each emoticon a discount, so all are tried. Outcomes are
//! compared by subscribers first and by sales second. Prices are multiples of 100, so the sums are
//! exact in integers.
//!
//! O(4^m n m), for n users and m emoticons.

use crate::toolbox::{arguments, Dice};

const DISCOUNTS: [usize; 4] = [10, 20, 30, 40];

/// An emoticon on sale. Its price is what is left after the discount.
struct Offer {
    discount: usize,
    price: usize,
}

pub fn solution(users: Vec<Vec<usize>>, emoticons: Vec<usize>) -> Vec<usize> {
    let mut best = [0, 0];
    for plan in 0..plan_count(&emoticons) {
        best = best.max(outcome(&users, &offers_of(plan, &emoticons)));
    }
    best.to_vec()
}

fn plan_count(emoticons: &[usize]) -> usize {
    DISCOUNTS.len().pow(emoticons.len() as u32)
}

/// Each digit of the plan, in base 4, chooses one emoticon's discount.
fn offers_of(mut plan: usize, emoticons: &[usize]) -> Vec<Offer> {
    let mut offers = Vec::new();
    for full_price in emoticons {
        let discount = DISCOUNTS[plan % DISCOUNTS.len()];
        offers.push(Offer { discount, price: full_price / 100 * (100 - discount) });
        plan /= DISCOUNTS.len();
    }
    offers
}

fn outcome(users: &[Vec<usize>], offers: &[Offer]) -> [usize; 2] {
    let mut subscribers = 0;
    let mut sales = 0;
    for user in users {
        let (least_discount, budget) = (user[0], user[1]);
        let bill = bill_for(least_discount, offers);
        if bill >= budget {
            subscribers += 1;
        } else {
            sales += bill;
        }
    }
    [subscribers, sales]
}

fn bill_for(least_discount: usize, offers: &[Offer]) -> usize {
    let bought = offers.iter().filter(|offer| offer.discount >= least_discount);
    bought.map(|offer| offer.price).sum()
}

/// Many budgets are at or just above a bill that the user could get, where a small error shows.
pub fn generate(dice: &mut Dice) -> String {
    let unit = dice.pick(&[100, 1000]);
    let most_units = dice.pick(&[10, 100, 1_000_000 / unit]);
    let mut emoticons = Vec::new();
    for _ in 0..dice.size(1..=7) {
        emoticons.push(unit * dice.roll(1..=most_units));
    }
    let total: usize = emoticons.iter().sum();
    let mut users = Vec::new();
    for _ in 0..dice.size(1..=100) {
        let least_discount =
            if dice.percent(40) { dice.pick(&DISCOUNTS) } else { dice.roll(1..=40) };
        let offers = offers_of(dice.roll(0..=plan_count(&emoticons) - 1), &emoticons);
        let budget =
            if dice.percent(50) { bill_for(least_discount, &offers) } else { dice.roll(1..=total) };
        users.push(vec![least_discount, budget.next_multiple_of(100).clamp(100, 1_000_000)]);
    }
    arguments![users, emoticons]
}
