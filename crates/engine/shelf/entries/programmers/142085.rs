//! Greedy with a min-heap. However far the game goes, the k shields are best spent on its k largest
//! rounds. The heap holds those rounds, and soldiers pay for each one that a larger round pushes
//! out.
//!
//! O(m log k), for m rounds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::toolbox::{arguments, Dice};

pub fn solution(n: usize, k: usize, enemy: Vec<usize>) -> usize {
    let mut soldiers = n;
    let mut shielded = BinaryHeap::new();
    for (rounds_won, &attackers) in enemy.iter().enumerate() {
        shielded.push(Reverse(attackers));
        if shielded.len() > k {
            let Reverse(fewest) = shielded.pop().expect("a round was just added");
            if fewest > soldiers {
                return rounds_won;
            }
            soldiers -= fewest;
        }
    }
    enemy.len()
}

/// The soldiers are just enough for some round, or one more or fewer than that.
pub fn generate(dice: &mut Dice) -> String {
    let round_count = dice.size(1..=1_000_000);
    let greatest = dice.pick(&[3, 10, 1000, 1_000_000]);
    let mut enemy: Vec<usize> = (0..round_count).map(|_| dice.roll(1..=greatest)).collect();
    if dice.percent(20) {
        enemy.sort_unstable();
        if dice.percent(50) {
            enemy.reverse();
        }
    }
    let most_shields = dice.pick(&[2, round_count / 3 + 1, round_count + 1]);
    let k = dice.roll(1..=most_shields.min(500_000));

    let last_round = dice.roll(round_count / 2..=round_count);
    let mut fought = enemy[..last_round].to_vec();
    fought.sort_unstable();
    fought.truncate(last_round.saturating_sub(k));
    let needed: usize = fought.iter().sum();
    let n = dice.pick(&[needed.saturating_sub(1), needed, needed + 1, needed + greatest]);
    arguments![n.clamp(1, 1_000_000_000), k, enemy]
}

/// The enemies add up to far more than 32 bits can hold.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let enemy = vec![1_000_000; 1_000_000];
    vec![("huge-armies", arguments![1_000_000_000, 500_000, enemy])]
}
