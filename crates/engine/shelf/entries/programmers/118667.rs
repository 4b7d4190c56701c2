//! Laid end to end, the queues form a ring whose order no move changes. The first queue is a window
//! on that ring, and a move advances one of its ends. All numbers are positive, so a window that is
//! too heavy must lose its front, and one that is too light must grow. Every way to cut the ring in
//! two is within 3n moves, so the search can stop there.
//!
//! O(n), for queues of n numbers.

use crate::toolbox::{arguments, Dice};

const LONGEST: usize = 300_000;
const GREATEST: usize = 1_000_000_000;

pub fn solution(queue1: Vec<u64>, queue2: Vec<u64>) -> i64 {
    let length = queue1.len();
    let mut window_sum: u64 = queue1.iter().sum();
    let ring = [queue1, queue2].concat();
    let total: u64 = ring.iter().sum();

    let mut front = 0;
    let mut back = length;
    for moves in 0..3 * length {
        if 2 * window_sum == total {
            return moves as i64;
        }
        if 2 * window_sum > total {
            window_sum -= ring[front];
            front = (front + 1) % ring.len();
        } else {
            window_sum += ring[back];
            back = (back + 1) % ring.len();
        }
    }
    -1
}

/// Most rings are given two parts of equal sums, which random numbers would seldom have.
pub fn generate(dice: &mut Dice) -> String {
    let length = dice.size(1..=LONGEST);
    let greatest = dice.pick(&[3, 10, 100, GREATEST / 4, GREATEST]);
    let mut ring: Vec<usize> = (0..2 * length).map(|_| dice.roll(1..=greatest)).collect();
    if dice.percent(70) {
        let any_cut = dice.roll(1..=length);
        let cut = dice.pick(&[1, any_cut, any_cut]);
        let (one, other) = ring.split_at_mut(cut);
        raise_to(one, other.iter().sum());
        raise_to(other, one.iter().sum());
        ring.rotate_left(dice.roll(0..=2 * length - 1));
    }
    let queue2 = ring.split_off(length);
    arguments![ring, queue2]
}

/// Raises the numbers until they add up to `goal`, or as near to it as their bound allows.
fn raise_to(numbers: &mut [usize], goal: usize) {
    let mut missing = goal.saturating_sub(numbers.iter().sum());
    for number in numbers {
        let rise = missing.min(GREATEST - *number);
        *number += rise;
        missing -= rise;
    }
}

/// One number weighs as much as all the rest, and lies where it takes the most moves to isolate.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let queue1 = vec![1_usize; LONGEST];
    let mut queue2 = queue1.clone();
    queue2[LONGEST - 2] = 2 * LONGEST - 1;
    vec![("most-moves", arguments![queue1, queue2])]
}
