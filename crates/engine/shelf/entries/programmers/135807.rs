//! Greatest common divisors. A number that divides a whole hand divides that hand's GCD. If the GCD
//! divides a card of the other hand, so does each of its divisors. The two GCDs are therefore the
//! only numbers to try.
//!
//! O(n + log v), for n cards of value up to v.

use crate::toolbox::{arguments, Dice};

pub fn solution(array_a: Vec<usize>, array_b: Vec<usize>) -> usize {
    best_divisor(&array_a, &array_b).max(best_divisor(&array_b, &array_a))
}

/// The greatest number that divides all of `hand` and none of `other_hand`, or 0 if there is none.
fn best_divisor(hand: &[usize], other_hand: &[usize]) -> usize {
    let divisor = hand.iter().copied().fold(0, gcd);
    if other_hand.iter().any(|card| card.is_multiple_of(divisor)) {
        return 0;
    }
    divisor
}

fn gcd(mut one: usize, mut other: usize) -> usize {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}

/// Random cards have no common divisor, so each hand is made of the multiples of some number.
pub fn generate(dice: &mut Dice) -> String {
    // Two hands of 500,000 large cards would take 9 MB.
    let count = dice.size(1..=400_000);
    let greatest_factor = dice.pick(&[6, 12, 30, 10_000, 100_000_000]);
    let factor_a = dice.roll(1..=greatest_factor);
    let factor_b = dice.roll(1..=greatest_factor);
    let array_a = random_hand(dice, count, factor_a, factor_b);
    let array_b = random_hand(dice, count, factor_b, factor_a);
    arguments![array_a, array_b]
}

fn random_hand(dice: &mut Dice, count: usize, factor: usize, other_factor: usize) -> Vec<usize> {
    let most_times = dice.pick(&[4, 12, usize::MAX]).min(100_000_000 / factor);
    // A long hand would nearly always hold a multiple of the other's factor by chance.
    let avoids_other = dice.percent(80);
    let mut hand = Vec::new();
    for _ in 0..count {
        let card = factor * dice.roll(1..=most_times);
        if avoids_other && card.is_multiple_of(other_factor) {
            hand.push(factor);
        } else {
            hand.push(card);
        }
    }
    // One stray card can change the answer, wherever it lies.
    if dice.percent(20) {
        let place = dice.roll(0..=count - 1);
        let any_card = dice.roll(1..=factor);
        hand[place] = dice.pick(&[other_factor, any_card]);
    }
    hand
}
