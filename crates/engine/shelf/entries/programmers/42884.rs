//! Greedy, in the order in which the cars leave. A car that has met no camera gets one at its exit,
//! since that is the place on its route which the most later cars pass too.
//!
//! O(n log n), for n cars.

use crate::toolbox::{arguments, Dice};

pub fn solution(mut routes: Vec<Vec<i32>>) -> u32 {
    routes.sort_by_key(|route| route[1]);
    let mut cameras = 0;
    let mut last_camera = i32::MIN;
    for route in routes {
        let (entry, exit) = (route[0], route[1]);
        if entry > last_camera {
            last_camera = exit;
            cameras += 1;
        }
    }
    cameras
}

/// On a short stretch of road, routes often touch. It lies at either end or in the middle.
pub fn generate(dice: &mut Dice) -> String {
    let stretch = dice.pick(&[6, 20, 200, 60_000]);
    let room = 60_000 - stretch;
    let origin = dice.pick(&[0, room / 2, room]) as i32 - 30_000;
    let longest = dice.pick(&[3, stretch / 3, stretch]);
    let mut routes = Vec::new();
    for _ in 0..dice.size(1..=10_000) {
        let length = dice.roll(1..=longest);
        let entry = origin + dice.roll(0..=stretch - length) as i32;
        routes.push(vec![entry, entry + length as i32]);
    }
    arguments![routes]
}
