//! Backtracking. Each dungeon that the stamina allows is tried as the next one, and the search goes
//! on with what is left. Eight dungeons have few enough orders to try them all.
//!
//! O(n · n!), for n dungeons.

use crate::toolbox::{arguments, Dice};

pub fn solution(k: u32, dungeons: Vec<Vec<u32>>) -> u32 {
    let mut is_explored = vec![false; dungeons.len()];
    most_dungeons(k, &dungeons, &mut is_explored)
}

/// How many more dungeons can be explored with this stamina.
fn most_dungeons(stamina: u32, dungeons: &[Vec<u32>], is_explored: &mut [bool]) -> u32 {
    let mut most = 0;
    for (index, dungeon) in dungeons.iter().enumerate() {
        let (need, cost) = (dungeon[0], dungeon[1]);
        if is_explored[index] || stamina < need {
            continue;
        }
        is_explored[index] = true;
        most = most.max(1 + most_dungeons(stamina - cost, dungeons, is_explored));
        is_explored[index] = false;
    }
    most
}

/// The stamina is mostly near what the dungeons cost together, since only then the order matters.
pub fn generate(dice: &mut Dice) -> String {
    let greatest_need = dice.pick(&[5, 20, 100, 1000]);
    let need_per_cost = dice.pick(&[1, 2, 4]);
    let mut dungeons = Vec::new();
    let mut total_cost = 0;
    for _ in 0..dice.size(1..=8) {
        let need = dice.roll(1..=greatest_need);
        let cost = dice.roll(1..=need.div_ceil(need_per_cost));
        dungeons.push(vec![need, cost]);
        total_cost += cost;
    }
    let plenty = if dice.percent(10) { 5000 } else { total_cost + greatest_need / 2 };
    let k = dice.roll(1..=plenty).min(5000);
    arguments![k, dungeons]
}
