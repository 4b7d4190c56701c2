//! Simulation with a stack, which is the side belt. Every box up to the wanted one is moved there
//! from the main belt. The wanted box is then either on top, or buried for good.
//!
//! O(n).

use crate::toolbox::{arguments, Dice};

pub fn solution(order: Vec<usize>) -> u32 {
    let mut side_belt = Vec::new();
    let mut next_box = 1;
    let mut loaded = 0;
    for wanted in order {
        while next_box <= wanted {
            side_belt.push(next_box);
            next_box += 1;
        }
        if side_belt.pop() != Some(wanted) {
            break;
        }
        loaded += 1;
    }
    loaded
}

/// A random order gets stuck within a few boxes, so most orders here are near to one that works.
pub fn generate(dice: &mut Dice) -> String {
    let boxes = dice.size(1..=1_000_000);
    let mut order = loadable_order(dice, boxes);
    let position = dice.roll(0..=boxes - 1);
    if dice.percent(40) {
        dice.shuffle(&mut order[position..]);
    } else if dice.percent(60) {
        order.swap(position, dice.roll(0..=boxes - 1));
    }
    arguments![order]
}

fn loadable_order(dice: &mut Dice, boxes: usize) -> Vec<usize> {
    let load_percent = dice.pick(&[10, 30, 50, 80]);
    let mut side_belt = Vec::new();
    let mut order = Vec::new();
    for next_box in 1..=boxes {
        side_belt.push(next_box);
        while !side_belt.is_empty() && dice.percent(load_percent) {
            order.extend(side_belt.pop());
        }
    }
    order.extend(side_belt.into_iter().rev());
    order
}
