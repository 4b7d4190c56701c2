//! Two people balance if their weights are as 1:1, 2:3, 1:2 or 3:4. People are taken from the
//! lightest up, and each is paired with all those before who have a weight that fits.
//!
//! O(n log n), for n people.

use crate::toolbox::{arguments, Dice};

const LIGHTEST: usize = 100;
const HEAVIEST: usize = 1000;
/// The heavier person's distance from the middle, and then the lighter one's.
const SEATS: [(usize, usize); 4] = [(2, 2), (2, 3), (2, 4), (3, 4)];

pub fn solution(mut weights: Vec<usize>) -> u64 {
    weights.sort_unstable();
    let mut people_weighing = vec![0; HEAVIEST + 1];
    let mut pairs = 0;
    for weight in weights {
        for (own_distance, partner_distance) in SEATS {
            let torque = weight * own_distance;
            if torque.is_multiple_of(partner_distance) {
                pairs += people_weighing[torque / partner_distance];
            }
        }
        people_weighing[weight] += 1;
    }
    pairs
}

/// Most weights are made to balance an earlier one. Where the division is not exact they miss by
/// a fraction, which a program that rounds will count all the same.
pub fn generate(dice: &mut Dice) -> String {
    let count = dice.size(2..=100_000);
    let partner_share = dice.pick(&[30, 70, 95]);
    let mut weights = Vec::new();
    while weights.len() < count {
        let weight = if !weights.is_empty() && dice.percent(partner_share) {
            dice.pick(&weights) * dice.roll(2..=4) / dice.roll(2..=4)
        } else if dice.percent(10) {
            dice.pick(&[LIGHTEST, HEAVIEST])
        } else {
            dice.roll(LIGHTEST..=HEAVIEST)
        };
        if (LIGHTEST..=HEAVIEST).contains(&weight) {
            weights.push(weight);
        }
    }
    dice.shuffle(&mut weights);
    arguments![weights]
}

/// When everyone weighs the same, the pairs are too many for 32 bits.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![("all-alike", arguments![vec![HEAVIEST; 100_000]])]
}
