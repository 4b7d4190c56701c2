//! Brute force over the pairs. A person's rank is one more than the number of people who are both
//! heavier and taller. Sorting would not give it, because of two people neither need be the bigger.
//!
//! O(n²).

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let person_count: usize = input.read();
    let mut people: Vec<(u32, u32)> = Vec::new();
    for _ in 0..person_count {
        people.push((input.read(), input.read()));
    }

    let mut ranks = Vec::new();
    for &(weight, height) in &people {
        let mut rank = 1;
        for &(other_weight, other_height) in &people {
            if other_weight > weight && other_height > height {
                rank += 1;
            }
        }
        ranks.push(rank);
    }
    spaced(ranks)
}
