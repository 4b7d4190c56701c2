//! A ring is best won by just one arrow more than the rival's, or else left alone. So each set of
//! the ten scoring rings is tried. Spare arrows go to the ring worth 0, as the rule for ties wants.
//!
//! O(2^r r), for r = 10 rings.

use crate::toolbox::{arguments, Dice};

const SCORING_RINGS: usize = 10;

pub fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    let mut wins = Vec::new();
    for rings_won in 0..1 << SCORING_RINGS {
        let mut shots = vec![0; SCORING_RINGS];
        for ring in 0..SCORING_RINGS {
            if rings_won & (1 << ring) != 0 {
                shots[ring] = info[ring] + 1;
            }
        }
        let spare = n - shots.iter().sum::<i32>();
        shots.push(spare);
        if spare >= 0 && lead(&shots, &info) > 0 {
            wins.push(shots);
        }
    }
    let best = wins.into_iter().max_by_key(|shots| (lead(shots, &info), lowest_first(shots)));
    best.unwrap_or(vec![-1])
}

fn lead(shots: &[i32], rival_shots: &[i32]) -> i32 {
    let mut lead = 0;
    for (ring, points) in (1..=10).rev().enumerate() {
        if shots[ring] > rival_shots[ring] {
            lead += points;
        } else if rival_shots[ring] > 0 {
            lead -= points;
        }
    }
    lead
}

fn lowest_first(shots: &[i32]) -> Vec<i32> {
    shots.iter().rev().copied().collect()
}

/// The rival often keeps to the best rings, since only then is the match close.
pub fn generate(dice: &mut Dice) -> String {
    let arrows = dice.size(1..=10);
    let worst_ring = dice.pick(&[arrows / 2, arrows, SCORING_RINGS]);
    let mut info = vec![0; SCORING_RINGS + 1];
    for _ in 0..arrows {
        info[dice.roll(0..=worst_ring)] += 1;
    }
    arguments![arrows, info]
}

/// Hardly any match cannot be won, so chance alone might miss these.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("sure-loss", arguments![1, vec![1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]),
        ("draw-at-best", arguments![3, vec![1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]]),
    ]
}
